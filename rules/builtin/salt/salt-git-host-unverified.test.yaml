tests:
  - name: an unknown host key
    log: |
      [ERROR   ] Error occurred fetching gitfs remote 'ssh://git@git.example.net/ops/states.git': invalid or unknown remote ssh hostkey
    want: [{status: firing, count: 1}]
  - name: a state's own checkout
    log: |
      [ERROR   ] stderr: Host key verification failed.
    want: []
  - name: known_hosts cannot be loaded
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] Error occurred fetching gitfs remote 'ssh://git@git.example/a.git': error loading known_hosts:
    want: [{cause: under HOME}]
