tests:
  - name: for minutes
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client: failed to resolve token, using expired cached value: error="no servers"
      2024-03-01T10:00:40.000Z [WARN]  client: failed to resolve token, using expired cached value: error="no servers"
      2024-03-01T10:01:20.000Z [WARN]  client: failed to resolve token, using expired cached value: error="no servers"
      2024-03-01T10:02:00.000Z [WARN]  client: failed to resolve token, using expired cached value: error="no servers"
      2024-03-01T10:02:40.000Z [WARN]  client: failed to resolve token, using expired cached value: error="no servers"
      2024-03-01T10:03:20.000Z [WARN]  client: failed to resolve token, using expired cached value: error="no servers"
    want: [{count: 6}]
  - name: once is not enough
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client: failed to resolve token, using expired cached value: error="no servers"
    want: []
