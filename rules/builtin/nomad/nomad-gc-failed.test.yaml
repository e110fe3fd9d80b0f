tests:
  - name: each run fails
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core.sched: eval reap failed: error="rpc error: Permission denied"
      2024-03-01T10:05:00.000Z [ERROR] core.sched: eval reap failed: error="rpc error: Permission denied"
      2024-03-01T10:10:00.000Z [ERROR] core.sched: eval reap failed: error="rpc error: Permission denied"
    want: [{count: 3}]
  - name: once is not enough
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core.sched: eval reap failed: error="rpc error: Permission denied"
    want: []
