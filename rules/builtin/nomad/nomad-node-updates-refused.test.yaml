tests:
  - name: for minutes
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client: error updating allocations: error="rpc error: node 7f3a is not allowed to update allocs while in status down"
      2024-03-01T10:00:30.000Z [ERROR] client: error updating allocations: error="rpc error: node 7f3a is not allowed to update allocs while in status down"
      2024-03-01T10:01:00.000Z [ERROR] client: error updating allocations: error="rpc error: node 7f3a is not allowed to update allocs while in status down"
      2024-03-01T10:01:30.000Z [ERROR] client: error updating allocations: error="rpc error: node 7f3a is not allowed to update allocs while in status down"
      2024-03-01T10:02:00.000Z [ERROR] client: error updating allocations: error="rpc error: node 7f3a is not allowed to update allocs while in status down"
      2024-03-01T10:02:30.000Z [ERROR] client: error updating allocations: error="rpc error: node 7f3a is not allowed to update allocs while in status down"
    want: [{count: 6}]
  - name: once is not enough
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client: error updating allocations: error="rpc error: node 7f3a is not allowed to update allocs while in status down"
    want: []
