tests:
  - name: the wrong port
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.memberlist.wan: memberlist: Failed push/pull merge: Member 'web-1' is not a server from=10.0.0.9:41000
    want: [{severity: warning, count: 1}]
  - name: the router's remark about a LAN client
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.router: Non-server in server-only area: non_server=web-1 area=lan
    want: []
