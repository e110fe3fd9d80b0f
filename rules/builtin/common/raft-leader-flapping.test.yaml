tests:
  - name: four leaders in two minutes
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server: New leader elected: payload=s2
      2024-03-01T10:00:30.000Z [INFO]  agent.server: New leader elected: payload=s2
      2024-03-01T10:01:10.000Z [INFO]  agent.server: New leader elected: payload=s2
      2024-03-01T10:01:50.000Z [INFO]  agent.server: New leader elected: payload=s2
    want: [{count: 4}]
  - name: a follower that keeps missing heartbeats
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.raft: heartbeat timeout reached, starting election: last-leader-addr=10.0.0.1:4647
      2024-03-01T10:00:30.000Z [WARN]  nomad.raft: heartbeat timeout reached, starting election: last-leader-addr=10.0.0.1:4647
      2024-03-01T10:01:10.000Z [WARN]  nomad.raft: heartbeat timeout reached, starting election: last-leader-addr=10.0.0.1:4647
      2024-03-01T10:01:50.000Z [WARN]  nomad.raft: heartbeat timeout reached, starting election: last-leader-addr=10.0.0.1:4647
    want: [{status: firing}]
  - name: four starts
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.raft: heartbeat timeout reached, starting election: last-leader-addr= last-leader-id=
      2024-03-01T10:00:30.000Z [WARN]  nomad.raft: heartbeat timeout reached, starting election: last-leader-addr= last-leader-id=
      2024-03-01T10:01:10.000Z [WARN]  nomad.raft: heartbeat timeout reached, starting election: last-leader-addr= last-leader-id=
      2024-03-01T10:01:50.000Z [WARN]  nomad.raft: heartbeat timeout reached, starting election: last-leader-addr= last-leader-id=
    want: []
