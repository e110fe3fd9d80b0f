tests:
  - name: an unknown host key
    log: |
      [ERROR   ] Error occurred fetching gitfs remote 'ssh://git@git.example.net/ops/states.git': invalid or unknown remote ssh hostkey
    want: [{status: firing, count: 1}]
  - name: a state's own checkout
    log: |
      [ERROR   ] stderr: Host key verification failed.
    want: []
