tests:
  - name: a bad definition
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: Reload config failed: error="Failed reloading services: bad port"
    want: [{severity: warning, count: 1}]
  - name: a reload
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: Caught: signal=hangup
      2024-03-01T10:00:00.000Z [INFO]  agent: Reloading configuration...
    want: []
