tests:
  - name: three writes time out
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server: Raft apply failed: error="timed out enqueuing operation"
      2024-03-01T10:00:05.000Z [ERROR] agent.server: Raft apply failed: error="timed out enqueuing operation"
      2024-03-01T10:00:09.000Z [ERROR] agent.server: Raft apply failed: error="timed out enqueuing operation"
    want: [{status: firing}]
  - name: one write
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server: Raft apply failed: error="timed out enqueuing operation"
    want: []
