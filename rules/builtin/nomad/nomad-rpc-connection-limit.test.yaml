tests:
  - name: over the limit
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.rpc: rejecting client for exceeding maximum RPC connections: remote_addr=10.0.0.7:41822 limit=100
    want: [{count: 1}]
  - name: a connection that closes
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.rpc: failed to read first RPC byte: error=EOF
    want: []
