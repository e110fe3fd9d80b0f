tests:
  - name: a newer peer
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="unknown rpc type 4"
    want:
      - status: pending
        summary: 'The Consul server cannot read what a peer sends to its Raft port: unknown rpc type 4'
  - name: it goes on
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="unknown rpc type 4"
      2024-03-01T10:00:30.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="unknown rpc type 4"
      2024-03-01T10:01:00.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="unknown rpc type 4"
      2024-03-01T10:01:30.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="unknown rpc type 4"
      2024-03-01T10:02:00.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="unknown rpc type 4"
      2024-03-01T10:02:30.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="unknown rpc type 4"
    want: [{status: firing, count: 6}]
  - name: a server that is stopping
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="transport shutdown"
      2024-03-01T10:00:30.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="transport shutdown"
      2024-03-01T10:01:00.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="transport shutdown"
      2024-03-01T10:01:30.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="transport shutdown"
      2024-03-01T10:02:00.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="transport shutdown"
      2024-03-01T10:02:30.000Z [ERROR] agent.server.raft: failed to decode incoming command: error="transport shutdown"
    want: []
