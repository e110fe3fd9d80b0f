tests:
  - name: it stays away
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server.serf.lan: serf: EventMemberFailed: poplar 10.0.0.12
      2024-03-01T10:00:00.001Z [INFO]  agent.server: Removing LAN server: server="poplar (Addr: tcp/10.0.0.12:8300) (DC: dc1)"
    advance: 2m
    want: [{status: firing, labels: {member: poplar, member_address: 10.0.0.12}}]
  - name: a Nomad server comes back late
    log: |
      2024-03-01T10:00:00.001Z [INFO]  nomad: removing server: server="fir.global (Addr: 10.0.0.21:4647) (DC: dc1)"
      2024-03-01T10:03:00.001Z [INFO]  nomad: adding server: server="fir.global (Addr: 10.0.0.21:4647) (DC: dc1)"
    want: [{end_reason: recovered, labels: {member: fir}}]
  - name: a quick restart
    log: |
      2024-03-01T10:00:00.001Z [INFO]  agent.server: Removing LAN server: server="poplar (Addr: tcp/10.0.0.12:8300) (DC: dc1)"
      2024-03-01T10:00:20.001Z [INFO]  agent.server: Adding LAN server: server="poplar (Addr: tcp/10.0.0.12:8300) (DC: dc1)"
    advance: 5m
    want: []
  - name: a graceful leave
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server.serf.lan: serf: EventMemberLeave: poplar 10.0.0.12
      2024-03-01T10:00:00.001Z [INFO]  agent.server: Removing LAN server: server="poplar (Addr: tcp/10.0.0.12:8300) (DC: dc1)"
    advance: 5m
    want: []
