tests:
  - name: a client left on the default
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.memberlist.lan: memberlist: ignoring alive message for 'web-1': Member 'web-1' part of wrong datacenter 'dc1'
    want: [{severity: warning, count: 1}]
  - name: a WAN join
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server.serf.wan: serf: EventMemberJoin: consul-1.dc2 10.1.0.1
    want: []
