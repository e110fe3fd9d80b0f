tests:
  - name: Consul is down
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: prestart failed: alloc_id=5c1e07aa task=proxy error="prestart hook \"envoy_version\" failed: error retrieving supported Envoy versions from Consul: dial tcp 127.0.0.1:8500: connect: connection refused"
    want: [{count: 1}]
  - name: another hook fails
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: prestart failed: alloc_id=5c1e07aa task=proxy error="prestart hook \"logmon\" failed: EOF"
    want: []
