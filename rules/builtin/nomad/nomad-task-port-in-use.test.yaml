tests:
  - name: Docker cannot bind
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: running driver failed: alloc_id=5c1e07aa task=api error="Failed to start container 9f31: Bind for 10.0.0.7:8080 failed: port is already allocated"
    want: [{count: 1}]
  - name: the agent's own port
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: error starting agent: error="listen tcp 0.0.0.0:4646: bind: address already in use"
    want: []
