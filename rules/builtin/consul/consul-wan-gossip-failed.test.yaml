tests:
  - name: a gateway that resets connections
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.memberlist.wan: memberlist: Failed to send gossip to 10.1.0.1:8302: read: connection reset by peer
      2024-03-01T10:01:00.000Z [ERROR] agent.server.memberlist.wan: memberlist: Failed to send gossip to 10.1.0.1:8302: read: connection reset by peer
      2024-03-01T10:02:00.000Z [ERROR] agent.server.memberlist.wan: memberlist: Failed to send gossip to 10.1.0.1:8302: read: connection reset by peer
    want: [{severity: warning, count: 3}]
  - name: the LAN pool
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.memberlist.lan: memberlist: Failed to send gossip to 10.0.0.2:8301: network is unreachable
      2024-03-01T10:01:00.000Z [ERROR] agent.server.memberlist.lan: memberlist: Failed to send gossip to 10.0.0.2:8301: network is unreachable
      2024-03-01T10:02:00.000Z [ERROR] agent.server.memberlist.lan: memberlist: Failed to send gossip to 10.0.0.2:8301: network is unreachable
    want: []
