tests:
  - name: a Consul agent
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad: non-server in gossip pool: member=web-1
    want: [{fix: force-leave web-1}]
  - name: a server joins
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad: serf: EventMemberJoin: fir.global 10.0.0.21
    want: []
