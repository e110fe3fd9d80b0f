tests:
  - name: three losses in five minutes
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.raft: failed to contact quorum of nodes, stepping down
      2024-03-01T10:02:00.000Z [WARN]  nomad.raft: failed to contact quorum of nodes, stepping down
      2024-03-01T10:05:00.000Z [WARN]  nomad.raft: failed to contact quorum of nodes, stepping down
    want: [{status: firing}]
  - name: one loss
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.raft: failed to contact quorum of nodes, stepping down
      2024-03-01T10:00:00.000Z [ERROR] nomad: apply failed: error="leadership lost while committing log"
    want: []
