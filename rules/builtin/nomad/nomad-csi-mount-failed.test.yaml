tests:
  - name: the mount fails
    log: |
      2024-03-01T10:00:00.000Z [ERROR] alloc_id=5c1e07aaR: prerun failed: alloc_id=5c1e07aa error="pre-run hook \"csi_hook\" failed: mounting volumes: exit status 32"
    want: [{count: 1}]
  - name: the hook runs
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] alloc_id=5c1e07aaR: running pre-run hook: alloc_id=5c1e07aa name=csi_hook
    want: []
