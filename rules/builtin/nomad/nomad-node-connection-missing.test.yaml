tests:
  - name: repeated requests
    log: |
      2024-03-01T10:00:00.000Z [ERROR] http: request failed: method=GET path=/v1/client/fs/logs/5c1e07aa error="No path to node" code=404
      2024-03-01T10:00:10.000Z [ERROR] http: request failed: method=GET path=/v1/client/fs/logs/5c1e07aa error="No path to node" code=404
      2024-03-01T10:00:20.000Z [ERROR] http: request failed: method=GET path=/v1/client/fs/logs/5c1e07aa error="No path to node" code=404
    want: [{count: 3}]
  - name: a client reconnects
    log: |
      2024-03-01T10:00:00.000Z [ERROR] http: request failed: method=GET path=/v1/client/fs/logs/5c1e07aa error="No path to node" code=404
    want: []
