tests:
  - name: three restarts
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: restarting task: alloc_id=5c1e07aa task=api reason="Restart within policy" delay=16.2s
      2024-03-01T10:00:10.000Z [INFO]  client.alloc_runner.task_runner: restarting task: alloc_id=5c1e07aa task=api reason="Restart within policy" delay=16.2s
      2024-03-01T10:00:20.000Z [INFO]  client.alloc_runner.task_runner: restarting task: alloc_id=5c1e07aa task=api reason="Restart within policy" delay=16.2s
    want: [{count: 3}]
  - name: three tasks restart once each
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: restarting task: alloc_id=5c1e07aa task=api reason="Restart within policy" delay=16.2s
      2024-03-01T10:00:10.000Z [INFO]  client.alloc_runner.task_runner: restarting task: alloc_id=5c1e07aa task=web reason="Restart within policy" delay=16.2s
      2024-03-01T10:00:20.000Z [INFO]  client.alloc_runner.task_runner: restarting task: alloc_id=5c1e07aa task=db reason="Restart within policy" delay=16.2s
    want: []
