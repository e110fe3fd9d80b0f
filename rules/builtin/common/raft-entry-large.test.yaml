tests:
  - name: a large entry
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.rpc: Attempting to apply large raft entry: size_in_bytes=2400000
    want:
      - status: pending
        summary: 'The Consul leader keeps writing very large Raft entries (2400000 bytes)'
  - name: it goes on
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.rpc: Attempting to apply large raft entry: size_in_bytes=2400000
      2024-03-01T10:00:20.000Z [WARN]  agent.server.rpc: Attempting to apply large raft entry: size_in_bytes=2400000
      2024-03-01T10:00:40.000Z [WARN]  agent.server.rpc: Attempting to apply large raft entry: size_in_bytes=2400000
    want: [{status: firing, count: 3}]
  - name: one large write
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.rpc: Attempting to apply large raft entry: size_in_bytes=2400000
    want: []
