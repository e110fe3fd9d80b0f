tests:
  - name: every attempt failed
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: failed to kill task. Resources may have been leaked: alloc_id=5c1e07aa task=api error="context deadline exceeded"
    want: [{count: 1}]
  - name: a normal stop
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.driver_mgr.raw_exec.executor: plugin failed to exit gracefully: alloc_id=5c1e07aa
    want: []
