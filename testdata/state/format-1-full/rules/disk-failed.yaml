id: disk-failed
severity: critical
match: {message: {contains: disk failed}}
explains: [write-failed]
resolve: {quiet: 36500d}
summary: A disk on {{ .host }} has failed
