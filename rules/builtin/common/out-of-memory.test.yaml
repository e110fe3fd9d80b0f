tests:
  - name: the Go runtime gives up
    log: |
      fatal error: runtime: out of memory

      goroutine 9 [running]:
      runtime.throw({0x1, 0x16})
    want: [{status: firing}]
  - name: mlock's limit
    log: |
      Error initializing core: Failed to lock memory: cannot allocate memory
    want: []
  - name: a container at its own limit
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: running driver failed: task=web error="OCI runtime create failed: pthread_create failed"
    want: []
