tests:
  - name: every probe falls back
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad: memberlist: Was able to connect to s2.global over TCP but UDP probes failed, network may be misconfigured
      2024-03-01T10:00:05.000Z [WARN]  nomad: memberlist: Was able to connect to s2.global over TCP but UDP probes failed, network may be misconfigured
      2024-03-01T10:00:10.000Z [WARN]  nomad: memberlist: Was able to connect to s2.global over TCP but UDP probes failed, network may be misconfigured
      2024-03-01T10:00:15.000Z [WARN]  nomad: memberlist: Was able to connect to s2.global over TCP but UDP probes failed, network may be misconfigured
    want: [{collected: {member: [s2.global]}}]
  - name: one lost packet
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad: memberlist: Was able to connect to s2.global but other probes failed, network may be misconfigured
    want: []
