id: consul-rpc-connection-limit
severity: warning
match:
  product: consul
  text: {contains: [rejecting RPC conn from, rpc_max_conns_per_client exceeded, client connection limit reached]}
explains: [consul-rpc-connection-failed]
summary: The Consul server {{ .host }} refuses RPC connections from an address that holds too many
cause: |
  One address has reached limits.rpc_max_conns_per_client, 100 by default. Many agents behind one NAT
  address or gateway count as one. They see their calls end in EOF.
fix: |
  Count the connections by peer. Raise the limit on the servers and reload:

      ss -tn 'sport = :8300'
      consul reload
tests:
  - name: a NAT address
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.rpc: rejecting RPC conn from because rpc_max_conns_per_client exceeded: conn=10.0.0.9:41000
    want: [{severity: warning, count: 1}]
  - name: a closed connection
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.rpc: failed to read byte: conn=from=10.0.0.9:41000 error=EOF
    want: []
