tests:
  - name: a service cannot be registered
    log: |
      2024-03-01T10:00:00.000Z [ERROR] alloc_id=5c1e07aaR: prerun failed: alloc_id=5c1e07aa error="pre-run hook \"group_services\" failed: unable to get address for service api: invalid port"
    want: [{count: 1}]
  - name: the task is stopped while it waits
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: prestart failed: alloc_id=5c1e07aa task=api error="prestart hook \"vault\" failed: context canceled"
    want: []
