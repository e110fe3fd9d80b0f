tests:
  - name: a local firewall
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad: memberlist: Failed to send ping: write udp 10.0.0.1:4648->10.0.0.3:4648: sendto: operation not permitted
      2024-03-01T10:00:20.000Z [ERROR] nomad: memberlist: Failed to send ping: write udp 10.0.0.1:4648->10.0.0.3:4648: sendto: operation not permitted
      2024-03-01T10:00:40.000Z [ERROR] nomad: memberlist: Failed to send ping: write udp 10.0.0.1:4648->10.0.0.3:4648: sendto: operation not permitted
      2024-03-01T10:01:40.000Z [ERROR] nomad: memberlist: Failed to send ping: write udp 10.0.0.1:4648->10.0.0.3:4648: sendto: operation not permitted
      2024-03-01T10:02:50.000Z [ERROR] nomad: memberlist: Failed to send ping: write udp 10.0.0.1:4648->10.0.0.3:4648: sendto: operation not permitted
    want: [{status: firing}]
  - name: a member restarts
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad: memberlist: Push/Pull with s3.global failed: dial tcp 10.0.0.3:4648: connect: connection refused
    want: []
  - name: the member and the reason
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.client.memberlist.lan: memberlist: Failed to send gossip to 10.0.0.2:8301: write udp 10.0.0.1:8301->10.0.0.2:8301: sendto: operation not permitted
    want:
      - status: pending
        summary: 'This host cannot send Consul gossip to 10.0.0.2:8301: operation not permitted'
