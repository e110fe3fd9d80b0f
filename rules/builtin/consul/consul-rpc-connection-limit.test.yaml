tests:
  - name: a NAT address
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.rpc: rejecting RPC conn from because rpc_max_conns_per_client exceeded: conn=10.0.0.9:41000
    want: [{severity: warning, count: 1}]
  - name: a closed connection
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.rpc: failed to read byte: conn=from=10.0.0.9:41000 error=EOF
    want: []
