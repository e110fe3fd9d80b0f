tests:
  - name: writes fail
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: error persisting task state: alloc_id=5c1e07aa task=api error="mmap allocate error"
      2024-03-01T10:00:20.000Z [ERROR] client.alloc_runner.task_runner: error persisting task state: alloc_id=5c1e07aa task=api error="mmap allocate error"
      2024-03-01T10:00:40.000Z [ERROR] client.alloc_runner.task_runner: error persisting task state: alloc_id=5c1e07aa task=api error="mmap allocate error"
    want: [{count: 3}]
  - name: a shutdown closed the database
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: error persisting task state: error="database not open"
      2024-03-01T10:00:20.000Z [ERROR] client.alloc_runner.task_runner: error persisting task state: error="database not open"
      2024-03-01T10:00:40.000Z [ERROR] client.alloc_runner.task_runner: error persisting task state: error="database not open"
    want: []
