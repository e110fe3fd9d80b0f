tests:
  - name: three attempts
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.raft: failed to send snapshot to: peer="{Voter b2 10.0.0.2:4647}" error="write: broken pipe"
      2024-03-01T10:01:00.000Z [ERROR] nomad.raft: failed to send snapshot to: peer="{Voter b2 10.0.0.2:4647}" error="write: broken pipe"
      2024-03-01T10:02:00.000Z [ERROR] nomad.raft: failed to send snapshot to: peer="{Voter b2 10.0.0.2:4647}" error="write: broken pipe"
    want: [{status: firing}]
  - name: a transfer that works
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad.raft: Installed remote snapshot
    want: []
  - name: the sender has lost its snapshots
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.raft: failed to send snapshot to: peer="{Voter b2 10.0.0.2:4647}" error="failed to list snapshots: no such file or directory"
      2024-03-01T10:01:00.000Z [ERROR] nomad.raft: failed to send snapshot to: peer="{Voter b2 10.0.0.2:4647}" error="failed to list snapshots: no such file or directory"
      2024-03-01T10:02:00.000Z [ERROR] nomad.raft: failed to send snapshot to: peer="{Voter b2 10.0.0.2:4647}" error="failed to list snapshots: no such file or directory"
    want: []
  - name: the wording of current releases
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.raft: installSnapshot rejected to: peer="{Voter 1f0c 10.0.0.3:8300}"
    want:
      - status: pending
        summary: 'A follower rejects the Raft snapshot that Consul sends it, so it cannot catch up'
