tests:
  - name: for over a minute
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 500. Errors: * local node not active but active cluster node not found"
      2024-03-01T10:00:30.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 500. Errors: * local node not active but active cluster node not found"
      2024-03-01T10:01:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 500. Errors: * local node not active but active cluster node not found"
      2024-03-01T10:01:30.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 500. Errors: * local node not active but active cluster node not found"
      2024-03-01T10:02:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 500. Errors: * local node not active but active cluster node not found"
    want: [{status: firing}]
  - name: during a failover
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 500. Errors: * local node not active but active cluster node not found"
    want: []
