tests:
  - name: no credentials
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: running driver failed: alloc_id=5c1e07aa task=api error="Failed to pull `registry.example.net/api:4`: no basic auth credentials"
    want: [{count: 1}]
  - name: a missing tag
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: running driver failed: alloc_id=5c1e07aa task=api error="Failed to pull `api:4`: API error (404): manifest unknown"
    want: []
