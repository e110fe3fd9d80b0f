id: backup-unfinished
severity: warning
match:
  message: {contains: backup started}
missing:
  then:
    message: {contains: backup finished}
  within: 1m
summary: A backup on {{ .host }} has not finished
cause: A test logged it.
fix: Nothing needs fixing.
