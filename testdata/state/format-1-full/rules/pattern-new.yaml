id: pattern-new
severity: warning
match: {trouble: true}
novelty: {learn: 1d}
resolve: {quiet: 36500d}
summary: "New: {{ .pattern }}"
