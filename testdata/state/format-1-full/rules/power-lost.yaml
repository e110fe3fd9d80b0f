id: power-lost
severity: warning
match: {message: {contains: power lost}}
threshold: {count: 3, distinct: host, within: 36500d}
group_by: [product]
resolve: {quiet: 36500d}
summary: Several hosts have lost power
