tests:
  - name: twice
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client: missed heartbeat: req_latency=2.1ms heartbeat_ttl=14.2s since_last_heartbeat=41.7s
      2024-03-01T10:00:10.000Z [WARN]  client: missed heartbeat: req_latency=2.1ms heartbeat_ttl=14.2s since_last_heartbeat=41.7s
    want: [{count: 2}]
  - name: once
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client: missed heartbeat: req_latency=2.1ms heartbeat_ttl=14.2s since_last_heartbeat=41.7s
    want: []
