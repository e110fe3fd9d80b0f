tests:
  - name: it keeps failing
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="dial tcp 10.0.0.1:8200: i/o timeout" backoff=2s
      2024-03-01T10:00:10.000Z [ERROR] agent.auth.handler: error authenticating: error="dial tcp 10.0.0.1:8200: i/o timeout" backoff=2s
      2024-03-01T10:00:20.000Z [ERROR] agent.auth.handler: error authenticating: error="dial tcp 10.0.0.1:8200: i/o timeout" backoff=2s
    want: [{status: firing}]
  - name: one retry
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="connection refused" backoff=1s
      2024-03-01T10:00:10.000Z [INFO]  agent.auth.handler: authentication successful, sending token to sinks
    want: []
