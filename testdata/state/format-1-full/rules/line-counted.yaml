id: line-counted
severity: warning
match: {message: {contains: line counted}}
group_by: [host, log]
resolve: {quiet: 36500d}
summary: Lines were counted in the {{ .log }} log
