tests:
  - name: a removed node starts
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: node has been removed from the HA cluster
    want: [{status: firing}]
  - name: the leader removes another
    log: |
      2024-03-01T10:00:00.000Z [INFO]  storage.raft: removed peer, stopping replication: peer=vault-3
    want: []
