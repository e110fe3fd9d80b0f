tests:
  - name: late for minutes
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.raft: failed to contact: server-id=b2 time=612ms
      2024-03-01T10:00:20.000Z [WARN]  nomad.raft: failed to contact: server-id=b2 time=612ms
      2024-03-01T10:00:40.000Z [WARN]  nomad.raft: failed to contact: server-id=b2 time=612ms
      2024-03-01T10:01:00.000Z [WARN]  nomad.raft: failed to contact: server-id=b2 time=612ms
      2024-03-01T10:01:20.000Z [WARN]  nomad.raft: failed to contact: server-id=b2 time=612ms
      2024-03-01T10:01:40.000Z [WARN]  nomad.raft: failed to contact: server-id=b2 time=612ms
      2024-03-01T10:02:00.000Z [WARN]  nomad.raft: failed to contact: server-id=b2 time=612ms
      2024-03-01T10:03:20.000Z [WARN]  nomad.raft: failed to contact: server-id=b2 time=612ms
      2024-03-01T10:04:20.000Z [WARN]  nomad.raft: failed to contact: server-id=b2 time=612ms
    want: [{status: firing}]
  - name: a follower is stopped
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.raft: failed to contact: server-id=b2 time=612ms
      2024-03-01T10:00:01.000Z [WARN]  nomad.raft: failed to contact: server-id=b2 time=612ms
      2024-03-01T10:00:02.000Z [WARN]  nomad.raft: failed to contact: server-id=b2 time=612ms
    want: []
  - name: with no level
    log: |
      Mar  1 10:00:00 w nomad[7]: nomad.raft: failed to contact: server-id=b2 time=612ms
    want: [{status: pending}]
