tests:
  - name: a busy mount
    log: |
      2024-03-01T10:00:00.000Z [ERROR] alloc_id=5c1e07aaR: error running destroy hooks: alloc_id=5c1e07aa error="failed to remove alloc dir: device or resource busy"
    want: [{count: 1}]
  - name: a normal collection
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.gc: marking allocation for GC: alloc_id=5c1e07aa
    want: []
