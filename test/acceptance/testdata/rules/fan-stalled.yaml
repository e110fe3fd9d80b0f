id: fan-stalled
severity: warning
match:
  message: {contains: fan stalled}
threshold: {count: 3, within: 1h}
resolve: {quiet: 1d}
summary: A fan on {{ .host }} keeps stalling
cause: A test logged it.
fix: Nothing needs fixing.
