tests:
  - name: lookups keep failing
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.dns: rpc error: error="rpc error making call: timeout"
      2024-03-01T10:01:00.000Z [ERROR] agent.dns: rpc error: error="rpc error making call: timeout"
      2024-03-01T10:02:00.000Z [ERROR] agent.dns: rpc error: error="rpc error making call: timeout"
    want: [{severity: warning, count: 3}]
  - name: an election
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.dns: rpc error: error="No cluster leader"
      2024-03-01T10:00:01.000Z [ERROR] agent.dns: rpc error: error="No cluster leader"
      2024-03-01T10:00:02.000Z [ERROR] agent.dns: rpc error: error="No cluster leader"
    want: []
