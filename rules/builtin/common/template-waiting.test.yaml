tests:
  - name: a key that nobody wrote
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: task=web type=Template msg="Missing: kv.block(shop/db)" failed=false
    want: [{collected: {dependency: [kv.block(shop/db)], task: [web]}}]
  - name: a template that changed
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: task=web type="Restart Signaled" msg="Template with change_mode restart re-rendered"
    want: []
