tests:
  - name: a watch that keeps failing
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.proxycfg: Failed to handle update from watch: service_id=web-proxy id=roots error="error filling agent cache: timeout"
      2024-03-01T10:01:00.000Z [ERROR] agent.proxycfg: Failed to handle update from watch: service_id=web-proxy id=roots error="error filling agent cache: timeout"
      2024-03-01T10:02:00.000Z [ERROR] agent.proxycfg: Failed to handle update from watch: service_id=web-proxy id=roots error="error filling agent cache: timeout"
    want: [{severity: warning, count: 3}]
  - name: a proxy being stopped
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.proxycfg: Failed to handle update from watch: id=leaf error="context canceled"
      2024-03-01T10:01:00.000Z [ERROR] agent.proxycfg: Failed to handle update from watch: id=leaf error="context canceled"
      2024-03-01T10:02:00.000Z [ERROR] agent.proxycfg: Failed to handle update from watch: id=leaf error="context canceled"
    want: []
