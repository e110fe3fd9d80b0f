tests:
  - name: a scraper
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.rpc: unrecognized RPC byte: byte=71 conn=from=10.0.0.9:41000
      2024-03-01T10:05:00.000Z [ERROR] agent.server.rpc: unrecognized RPC byte: byte=71 conn=from=10.0.0.9:41000
      2024-03-01T10:10:00.000Z [ERROR] agent.server.rpc: unrecognized RPC byte: byte=71 conn=from=10.0.0.9:41000
    want: [{severity: warning, count: 3}]
  - name: a port scan
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.rpc: unrecognized RPC byte: byte=71 conn=from=10.0.0.9:41000
      2024-03-01T10:00:01.000Z [ERROR] agent.server.rpc: unrecognized RPC byte: byte=71 conn=from=10.0.0.9:41000
      2024-03-01T10:00:02.000Z [ERROR] agent.server.rpc: unrecognized RPC byte: byte=71 conn=from=10.0.0.9:41000
    want: []
