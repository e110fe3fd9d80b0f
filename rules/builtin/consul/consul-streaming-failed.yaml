id: consul-streaming-failed
severity: warning
match:
  product: consul
  text: {contains: subscribe call failed}
  unless:
    text: {contains: [code = Canceled, context canceled, subscription closed by server, stream reset requested]}
threshold: {count: 2, within: 2m, for: 1m}
summary: Consul on {{ .host }} cannot stream changes from the servers
cause: |
  Health queries and proxies follow the servers over a gRPC stream on port 8300, and it keeps failing.
  Older servers need rpc.enable_streaming; otherwise suspect TLS settings or the token. Callers hang or
  see stale instances.{{ with .err }} The error was: {{ . }}{{ end }}
fix: |
  Mend what the error names. To fall back to blocking queries meanwhile, set use_streaming_backend to
  false on this agent:

      systemctl restart consul
tests:
  - name: servers without streaming
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.rpcclient.health: subscribe call failed: err="rpc error: code = Unavailable desc = connection closed" topic=ServiceHealth
      2024-03-01T10:01:00.000Z [ERROR] agent.rpcclient.health: subscribe call failed: err="rpc error: code = Unavailable desc = connection closed" topic=ServiceHealth
      2024-03-01T10:02:00.000Z [ERROR] agent.rpcclient.health: subscribe call failed: err="rpc error: code = Unavailable desc = connection closed" topic=ServiceHealth
    want: [{severity: warning, count: 3}]
  - name: resubscribing after ACL changes
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.rpcclient.health: subscribe call failed: err="subscription closed by server, ACL change occurred"
      2024-03-01T10:01:00.000Z [ERROR] agent.rpcclient.health: subscribe call failed: err="subscription closed by server, ACL change occurred"
      2024-03-01T10:02:00.000Z [ERROR] agent.rpcclient.health: subscribe call failed: err="subscription closed by server, ACL change occurred"
    want: []
