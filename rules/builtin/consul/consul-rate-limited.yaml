id: consul-rate-limited
severity: warning
match:
  product: consul
  text:
    contains:
      - RPC rate limit exceeded
      - 'rate limit exceeded, try'
      - rate limit exceeded for operation
      - RPC exceeded allowed rate limit
  unless:
    text: {contains: [limit_enforced=false, '"limit_enforced":false']}
threshold: {count: 3, within: 5m}
explains: [consul-cache-fetch-failing, consul-dns-lookup-failed]
summary: Consul on {{ .host }} is refusing requests that exceed its rate limit
cause: |
  Callers exceed limits.rpc_rate on a client, or limits.request_limits on the servers. They get errors,
  and so may the agent's own syncs. A watch or template in a tight loop is the usual source.
fix: |
  Find the busiest caller, and slow it down or let it read from the cache. If the load is legitimate,
  raise the limit and reload:

      consul monitor -log-level debug | grep 'Request finished'
      consul reload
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
