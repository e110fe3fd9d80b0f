tests:
  - name: for minutes
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.dns: Query results too stale, re-requesting
      2024-03-01T10:01:00.000Z [WARN]  agent.dns: Query results too stale, re-requesting
      2024-03-01T10:02:00.000Z [WARN]  agent.dns: Query results too stale, re-requesting
      2024-03-01T10:03:00.000Z [WARN]  agent.dns: Query results too stale, re-requesting
      2024-03-01T10:04:00.000Z [WARN]  agent.dns: Query results too stale, re-requesting
    want: [{status: firing}]
  - name: during an election
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.dns: Query results too stale, re-requesting
    want: []
