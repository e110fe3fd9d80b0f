tests:
  - name: the port stays closed
    log: |
      2024-03-01T10:00:00.000Z [ERROR] alloc_id=5c1e07aaR.runner_hook: error connecting to grpc: alloc_id=5c1e07aa error="dial tcp 127.0.0.1:8502: connect: connection refused" dest=127.0.0.1:8502
      2024-03-01T10:00:30.000Z [ERROR] alloc_id=5c1e07aaR.runner_hook: error connecting to grpc: alloc_id=5c1e07aa error="dial tcp 127.0.0.1:8502: connect: connection refused" dest=127.0.0.1:8502
      2024-03-01T10:01:00.000Z [ERROR] alloc_id=5c1e07aaR.runner_hook: error connecting to grpc: alloc_id=5c1e07aa error="dial tcp 127.0.0.1:8502: connect: connection refused" dest=127.0.0.1:8502
      2024-03-01T10:01:30.000Z [ERROR] alloc_id=5c1e07aaR.runner_hook: error connecting to grpc: alloc_id=5c1e07aa error="dial tcp 127.0.0.1:8502: connect: connection refused" dest=127.0.0.1:8502
    want: [{count: 4}]
  - name: Consul restarts
    log: |
      2024-03-01T10:00:00.000Z [ERROR] alloc_id=5c1e07aaR.runner_hook: error connecting to grpc: alloc_id=5c1e07aa error="dial tcp 127.0.0.1:8502: connect: connection refused" dest=127.0.0.1:8502
      2024-03-01T10:00:30.000Z [ERROR] alloc_id=5c1e07aaR.runner_hook: error connecting to grpc: alloc_id=5c1e07aa error="dial tcp 127.0.0.1:8502: connect: connection refused" dest=127.0.0.1:8502
    want: []
