tests:
  - name: it stays away
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server.serf.lan: serf: EventMemberLeave: poplar 10.0.0.12
      2024-03-01T10:00:00.001Z [INFO]  agent.server: Removing LAN server: server="poplar (Addr: tcp/10.0.0.12:8300) (DC: dc1)"
    advance: 16m
    want: [{status: firing, labels: {member: poplar}}]
  - name: another takes its place
    log: |
      2024-03-01T10:00:00.001Z [INFO]  agent.server: Removing LAN server: server="poplar (Addr: tcp/10.0.0.12:8300) (DC: dc1)"
      2024-03-01T10:06:00.001Z [INFO]  agent.server: Adding LAN server: server="elm (Addr: tcp/10.0.0.14:8300) (DC: dc1)"
    advance: 30m
    want: []
  - name: it failed
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server.serf.lan: serf: EventMemberFailed: poplar 10.0.0.12
      2024-03-01T10:00:00.001Z [INFO]  agent.server: Removing LAN server: server="poplar (Addr: tcp/10.0.0.12:8300) (DC: dc1)"
    advance: 30m
    want: []
