tests:
  - name: it does not start
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Task hook failed" msg="logmon: Unrecognized remote plugin message"
    want: [{count: 1}]
  - name: a task that ends
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.alloc_runner.task_runner.task_hook.logmon.nomad: timed out waiting for read-side of process output pipe to close: alloc_id=5c1e07aa task=api
    want: []
