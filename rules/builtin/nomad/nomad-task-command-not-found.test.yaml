tests:
  - name: on the host, and in an image
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: running driver failed: alloc_id=5c1e07aa task=api error="failed to launch command with executor: binary \"/opt/api\" could not be found"
      2024-03-01T10:00:10.000Z [ERROR] client.alloc_runner.task_runner: running driver failed: alloc_id=5c1e07aa task=api error="Failed to start container 9f31: exec: \"api\": executable file not found in $PATH"
    want: [{count: 2}]
  - name: another driver error
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: running driver failed: alloc_id=5c1e07aa task=api error="failed to create container: API error (500)"
    want: []
