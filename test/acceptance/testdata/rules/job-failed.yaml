id: job-failed
severity: warning
match:
  message: {contains: job failed}
group_by: [host, job]
resolve: {quiet: 1d}
summary: A job on {{ .host }} has failed
cause: A test logged it.
fix: Nothing needs fixing.
