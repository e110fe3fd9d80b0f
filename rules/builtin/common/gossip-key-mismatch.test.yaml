tests:
  - name: an agent keeps trying
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad: memberlist: failed to receive: No installed keys could decrypt the message from=10.0.0.7:50112
      2024-03-01T10:00:10.000Z [ERROR] nomad: memberlist: failed to receive: No installed keys could decrypt the message from=10.0.0.7:50112
      2024-03-01T10:00:20.000Z [ERROR] nomad: memberlist: failed to receive: No installed keys could decrypt the message from=10.0.0.7:50112
    want: [{status: firing}]
  - name: one probe
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad: memberlist: failed to receive: Encryption is configured but remote state is not encrypted from=10.0.0.7:50112
    want: []
  - name: a sender with no key
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.memberlist.lan: memberlist: failed to receive: Encryption is configured but remote state is not encrypted from=10.0.0.8:41000
    want:
      - status: pending
        summary: 'This host encrypts its Consul gossip, but 10.0.0.8 has no gossip key'
