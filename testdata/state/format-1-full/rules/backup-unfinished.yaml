id: backup-unfinished
severity: warning
match: {message: {contains: backup started}}
missing: {then: {message: {contains: backup finished}}, within: 36500d}
resolve: {quiet: 36500d}
summary: A backup has not finished
