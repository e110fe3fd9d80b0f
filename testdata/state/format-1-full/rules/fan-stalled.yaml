id: fan-stalled
severity: warning
match: {message: {contains: fan stalled}}
threshold: {count: 3, within: 36500d}
group_by: [host, fan]
resolve: {quiet: 36500d}
summary: Fan {{ .fan }} keeps stalling
