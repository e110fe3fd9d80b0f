tests:
  - name: a missing tag
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: running driver failed: alloc_id=5c1e07aa task=api error="Failed to pull `api:4`: API error (404): manifest unknown"
    want: [{count: 1}]
  - name: a pull in progress
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Driver" msg="Downloading image"
    want: []
  - name: the tag does not exist
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: running driver failed: alloc_id=5c1e07aa task=api error="Failed to pull `web:9`: API error (404): manifest for web:9 not found: manifest unknown"
    want: [{fix: 'docker pull web:9', cause: has no image with that name}]
