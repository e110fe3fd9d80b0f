tests:
  - name: nothing left to collect
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.gc: garbage collection skipped because no terminal allocations: reason="disk usage of 91 is over gc threshold of 80"
    want: [{count: 1}]
  - name: only the number of allocations
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.gc: garbage collecting allocation: alloc_id=5c1e07aa reason="number of allocations (51) is over the limit (50)"
    want: []
