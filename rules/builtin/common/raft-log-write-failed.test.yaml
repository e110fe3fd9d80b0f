tests:
  - name: a store that refuses entries
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.raft: failed to append to logs: error="non-monotonic log entries"
      2024-03-01T10:00:01.000Z [ERROR] agent.server.raft: failed to append to logs: error="non-monotonic log entries"
    want: [{status: firing}]
  - name: a shutdown
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.raft: failed to append to logs: error="database not open"
      2024-03-01T10:00:01.000Z [ERROR] agent.server.raft: failed to append to logs: error="database not open"
    want: []
