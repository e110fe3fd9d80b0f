tests:
  - name: an HTTP request
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.memberlist.lan: memberlist: Received invalid msgType (71) from=10.0.0.9:41000
    want:
      - status: pending
        summary: '10.0.0.9 sends HTTP requests to the gossip port of Consul'
  - name: it goes on
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.memberlist.lan: memberlist: Received invalid msgType (71) from=10.0.0.9:41000
      2024-03-01T10:00:20.000Z [ERROR] agent.server.memberlist.lan: memberlist: Received invalid msgType (71) from=10.0.0.9:41000
      2024-03-01T10:00:40.000Z [ERROR] agent.server.memberlist.lan: memberlist: Received invalid msgType (71) from=10.0.0.9:41000
    want: [{status: firing, count: 3}]
  - name: one probe
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.memberlist.lan: memberlist: Received invalid msgType (71) from=10.0.0.9:41000
    want: []
