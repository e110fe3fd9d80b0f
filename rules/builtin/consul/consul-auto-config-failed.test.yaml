tests:
  - name: a token for another node
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auto_config: AutoConfig.InitialConfiguration RPC failed: addr=10.0.0.1:8300 error="Permission denied: Failed JWT claim assertion"
      2024-03-01T10:01:00.000Z [ERROR] agent.auto_config: AutoConfig.InitialConfiguration RPC failed: addr=10.0.0.1:8300 error="Permission denied: Failed JWT claim assertion"
      2024-03-01T10:02:00.000Z [ERROR] agent.auto_config: AutoConfig.InitialConfiguration RPC failed: addr=10.0.0.1:8300 error="Permission denied: Failed JWT claim assertion"
    want: [{severity: warning, count: 3}]
  - name: one retry
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auto_config: AutoConfig.InitialConfiguration RPC failed: addr=10.0.0.1:8300 error="Permission denied: Failed JWT claim assertion"
    want: []
