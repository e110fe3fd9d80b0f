tests:
  - name: the path is gone
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: running driver failed: alloc_id=5c1e07aa task=api error="failed to create container: invalid mount config: bind source path does not exist: /srv/pg"
    want: [{count: 1}]
  - name: another driver error
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: running driver failed: alloc_id=5c1e07aa task=api error="failed to create container: API error (500)"
    want: []
