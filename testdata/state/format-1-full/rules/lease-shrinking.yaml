id: lease-shrinking
severity: warning
match: {message: {contains: lease renewed}}
decay: {field: ttl, factor: 1}
resolve: {quiet: 36500d}
summary: The lease ends at {{ .deadline }}
