tests:
  - name: renewal keeps failing
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.widmgr: error renewing workload identities: alloc_id=5c1e07aa error="rpc error: Permission denied" next=12s
      2024-03-01T10:00:10.000Z [ERROR] client.widmgr: error renewing workload identities: alloc_id=5c1e07aa error="rpc error: Permission denied" next=12s
      2024-03-01T10:00:20.000Z [ERROR] client.widmgr: error renewing workload identities: alloc_id=5c1e07aa error="rpc error: Permission denied" next=12s
    want: [{count: 3}]
  - name: one retry
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.widmgr: error renewing workload identities: alloc_id=5c1e07aa error="rpc error: Permission denied" next=12s
    want: []
