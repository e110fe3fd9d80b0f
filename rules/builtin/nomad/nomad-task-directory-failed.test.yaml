tests:
  - name: no right to mount
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Task hook failed" msg="task_dir: Failed to mount shared directory for task: operation not permitted"
    want: [{count: 1}]
  - name: a normal set-up
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Task Setup" msg="Building Task Directory"
    want: []
