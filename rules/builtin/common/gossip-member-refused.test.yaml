tests:
  - name: an address outside the ranges
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.memberlist.lan: memberlist: Rejected node web-9 (192.0.2.9): 192.0.2.9 is not allowed
    want:
      - status: pending
        summary: 'Consul turns away the gossip of web-9 because its address is outside the allowed networks'
  - name: it goes on
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.memberlist.lan: memberlist: Rejected node web-9 (192.0.2.9): 192.0.2.9 is not allowed
      2024-03-01T10:00:20.000Z [WARN]  agent.server.memberlist.lan: memberlist: Rejected node web-9 (192.0.2.9): 192.0.2.9 is not allowed
      2024-03-01T10:00:40.000Z [WARN]  agent.server.memberlist.lan: memberlist: Rejected node web-9 (192.0.2.9): 192.0.2.9 is not allowed
    want: [{status: firing, count: 3}]
  - name: one stray packet
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.memberlist.lan: memberlist: Rejected node web-9 (192.0.2.9): 192.0.2.9 is not allowed
    want: []
