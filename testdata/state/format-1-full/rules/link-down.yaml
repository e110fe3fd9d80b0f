id: link-down
severity: warning
match: {message: {contains: link down}}
group_by: [host, link]
suppress:
  after: {message: {contains: shutdown requested}}
  until: {message: {contains: agent started}}
resolve: {quiet: 36500d}
summary: Link {{ .link }} is down
