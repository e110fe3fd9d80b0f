tests:
  - name: an error
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Terminated" msg="Exit Code: 1"
    want: [{count: 1}]
  - name: a success, and a requested stop
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Terminated" msg="Exit Code: 0"
      2024-03-01T10:00:10.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Terminated" msg="Exit Code: 130, Signal: 2"
    want: []
