tests:
  - name: retries for minutes
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auto_config: No servers successfully responded to the auto-encrypt request
      2024-03-01T10:01:00.000Z [ERROR] agent.auto_config: No servers successfully responded to the auto-encrypt request
      2024-03-01T10:02:00.000Z [ERROR] agent.auto_config: No servers successfully responded to the auto-encrypt request
    want: [{severity: warning, count: 3}]
  - name: the servers are still starting
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auto_config: No servers successfully responded to the auto-encrypt request
      2024-03-01T10:00:02.000Z [ERROR] agent.auto_config: No servers successfully responded to the auto-encrypt request
      2024-03-01T10:00:04.000Z [ERROR] agent.auto_config: No servers successfully responded to the auto-encrypt request
    want: []
