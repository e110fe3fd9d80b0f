tests:
  - name: the retries are used up
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: task=web type=Killing msg="Template failed: vault.read(kv/web): no secret exists at kv/web" failed=true
    want: [{status: firing}]
  - name: a new rendering
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: task=web type="Restart Signaled" msg="Template with change_mode restart re-rendered"
    want: []
