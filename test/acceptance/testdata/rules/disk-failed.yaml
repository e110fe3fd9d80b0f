id: disk-failed
severity: critical
match:
  message: {contains: disk failed}
resolve:
  when:
    message: {contains: disk replaced}
  quiet: 1d
summary: A disk on {{ .host }} has failed
cause: A test logged it.
fix: Nothing needs fixing.
