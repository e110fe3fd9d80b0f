tests:
  - name: the directory is gone
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner.task_hook.logmon: error creating next file: task=api error="open /opt/nomad/alloc/5c/alloc/logs/api.stdout.1: no such file or directory"
      2024-03-01T10:00:20.000Z [ERROR] client.alloc_runner.task_runner.task_hook.logmon: error creating next file: task=api error="open /opt/nomad/alloc/5c/alloc/logs/api.stdout.1: no such file or directory"
      2024-03-01T10:00:40.000Z [ERROR] client.alloc_runner.task_runner.task_hook.logmon: error creating next file: task=api error="open /opt/nomad/alloc/5c/alloc/logs/api.stdout.1: no such file or directory"
    want: [{count: 3}]
  - name: once is not enough
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner.task_hook.logmon: error creating next file: task=api error="open /opt/nomad/alloc/5c/alloc/logs/api.stdout.1: no such file or directory"
    want: []
