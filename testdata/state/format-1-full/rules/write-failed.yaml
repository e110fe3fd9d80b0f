id: write-failed
severity: warning
match: {message: {contains: write failed}}
resolve: {quiet: 36500d}
summary: Writes fail on {{ .host }}
