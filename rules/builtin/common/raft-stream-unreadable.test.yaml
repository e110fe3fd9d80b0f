tests:
  - name: a newer peer
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="unknown rpc type 4"
    want:
      - status: pending
        summary: 'The Consul server cannot read what a peer sends to its Raft port: unknown rpc type 4'
