tests:
  - name: the directory is gone
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.raft: failed to take snapshot: error="failed to create snapshot: mkdir /srv/raft: not a directory"
    want: [{status: firing}]
  - name: during a change of members
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.raft: failed to take snapshot: error="cannot take snapshot now, wait until the configuration entry at 9 has been applied (have applied 8)"
    want: []
