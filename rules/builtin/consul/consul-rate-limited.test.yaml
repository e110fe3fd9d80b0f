tests:
  - name: refused requests
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=GET url=/v1/kv/app from=10.0.0.9:41000 error="RPC rate limit exceeded"
      2024-03-01T10:00:10.000Z [ERROR] agent.http: Request error: method=GET url=/v1/kv/app from=10.0.0.9:41000 error="RPC rate limit exceeded"
      2024-03-01T10:00:20.000Z [ERROR] agent.http: Request error: method=GET url=/v1/kv/app from=10.0.0.9:41000 error="RPC rate limit exceeded"
    want: [{severity: warning, count: 3}]
  - name: a limit that is only observed
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent.server.rpc-rate-limit: RPC exceeded allowed rate limit: rpc=KVS.Get limit_type=global/read limit_enforced=false
      2024-03-01T10:00:10.000Z [DEBUG] agent.server.rpc-rate-limit: RPC exceeded allowed rate limit: rpc=KVS.Get limit_type=global/read limit_enforced=false
      2024-03-01T10:00:20.000Z [DEBUG] agent.server.rpc-rate-limit: RPC exceeded allowed rate limit: rpc=KVS.Get limit_type=global/read limit_enforced=false
    want: []
