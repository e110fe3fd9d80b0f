tests:
  - name: a refused key
    log: |
      [ERROR   ] Error occurred fetching gitfs remote 'ssh://git@git.example.net/ops/states.git': Failed to authenticate SSH session: Waiting for USERAUTH response
    want: [{status: firing, count: 1}]
  - name: a network error
    log: |
      [ERROR   ] Error occurred fetching gitfs remote 'ssh://git@git.example.net/ops/states.git': failed to connect to git.example.net: Connection timed out
    want: []
