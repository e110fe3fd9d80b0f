tests:
  - name: the old node is gone
    log: |
      2024-03-01T10:00:00.000Z [WARN]  alloc_id=5c1e07aaR.runner_hook: error migrating data from previous alloc: alloc_id=5c1e07aa error="dial tcp 10.0.0.8:4646: i/o timeout"
    want: [{count: 1}]
  - name: a migration waits
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] client.alloc_migrator: waiting for remote previous alloc to terminate: alloc_id=5c1e07aa
    want: []
