tests:
  - name: servers without streaming
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.rpcclient.health: subscribe call failed: err="rpc error: code = Unavailable desc = connection closed" topic=ServiceHealth
      2024-03-01T10:01:00.000Z [ERROR] agent.rpcclient.health: subscribe call failed: err="rpc error: code = Unavailable desc = connection closed" topic=ServiceHealth
      2024-03-01T10:02:00.000Z [ERROR] agent.rpcclient.health: subscribe call failed: err="rpc error: code = Unavailable desc = connection closed" topic=ServiceHealth
    want: [{severity: warning, count: 3}]
  - name: resubscribing after ACL changes
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.rpcclient.health: subscribe call failed: err="subscription closed by server, ACL change occurred"
      2024-03-01T10:01:00.000Z [ERROR] agent.rpcclient.health: subscribe call failed: err="subscription closed by server, ACL change occurred"
      2024-03-01T10:02:00.000Z [ERROR] agent.rpcclient.health: subscribe call failed: err="subscription closed by server, ACL change occurred"
    want: []
