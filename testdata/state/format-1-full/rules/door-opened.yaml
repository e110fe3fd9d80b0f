id: door-opened
severity: warning
match: {message: {contains: door opened}}
resolve: {when: {message: {contains: door closed}}, quiet: 36500d}
summary: The door is open
