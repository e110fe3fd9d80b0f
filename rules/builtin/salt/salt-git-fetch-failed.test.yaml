tests:
  - name: a server that stays down
    log: |
      [ERROR   ] Error occurred fetching gitfs remote 'ssh://git@git.example.net/ops/states.git': failed to connect to git.example.net: Connection timed out
      [ERROR   ] Error occurred fetching gitfs remote 'ssh://git@git.example.net/ops/states.git': failed to connect to git.example.net: Connection timed out
      [ERROR   ] Error occurred fetching gitfs remote 'ssh://git@git.example.net/ops/states.git': failed to connect to git.example.net: Connection timed out
    want: [{status: firing, count: 3}]
  - name: one failed fetch
    log: |
      [ERROR   ] Error occurred fetching gitfs remote 'ssh://git@git.example.net/ops/states.git': unexpected http status code: 502
    want: []
