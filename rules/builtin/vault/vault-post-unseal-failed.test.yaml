tests:
  - name: a step fails
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: post-unseal setup failed: error="failed to setup auth table"
    want: [{status: firing}]
  - name: interrupted by a stop
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: post-unseal setup failed: error="context canceled"
    want: []
