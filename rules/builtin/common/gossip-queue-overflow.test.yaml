tests:
  - name: the queue is over its limit
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.serf.lan: serf: Event queue depth (5120) exceeds limit (4096), dropping messages!
    want: [{status: firing}]
  - name: a deep queue that drops nothing
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 200
    want: []
