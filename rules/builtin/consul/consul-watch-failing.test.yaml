tests:
  - name: a missing handler
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: Failed to run watch handler: watch_handler=[/opt/sync] error="exit status 127"
      2024-03-01T10:01:00.000Z [ERROR] agent: Failed to run watch handler: watch_handler=[/opt/sync] error="exit status 127"
      2024-03-01T10:02:00.000Z [ERROR] agent: Failed to run watch handler: watch_handler=[/opt/sync] error="exit status 127"
    want: [{severity: warning, count: 3}]
  - name: one retry
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.watch: Watch errored: type=key error="connection refused" retry=5s
    want: []
