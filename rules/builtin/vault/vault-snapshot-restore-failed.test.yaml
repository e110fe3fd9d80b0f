tests:
  - name: a snapshot from another cluster
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: raft snapshot restore: failed to write snapshot: error="could not verify hash file"
    want: [{status: firing}]
  - name: a good restore
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: applying snapshot
    want: []
