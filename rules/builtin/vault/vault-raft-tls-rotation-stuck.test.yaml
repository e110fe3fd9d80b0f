tests:
  - name: twenty minutes of it
    log: |
      2024-03-01T10:00:00.000Z [WARN]  storage.raft: skipping new raft TLS config creation, keys are pending
      2024-03-01T10:05:00.000Z [WARN]  storage.raft: skipping new raft TLS config creation, keys are pending
      2024-03-01T10:10:00.000Z [WARN]  storage.raft: skipping new raft TLS config creation, keys are pending
      2024-03-01T10:15:00.000Z [WARN]  storage.raft: skipping new raft TLS config creation, keys are pending
      2024-03-01T10:20:00.000Z [WARN]  storage.raft: skipping new raft TLS config creation, keys are pending
    want: [{status: firing}]
  - name: once
    log: |
      2024-03-01T10:00:00.000Z [WARN]  storage.raft: skipping new raft TLS config creation, keys are pending
    want: []
