id: pattern-spike
severity: warning
match: {trouble: true}
spike: {learn: 1d, within: 5m, factor: 2, min_count: 2}
resolve: {quiet: 36500d}
summary: "More frequent: {{ .pattern }}"
