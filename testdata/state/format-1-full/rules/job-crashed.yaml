id: job-crashed
severity: warning
match: {message: {contains: job crashed}}
resolve: {quiet: 36500d}
summary: A job has crashed
