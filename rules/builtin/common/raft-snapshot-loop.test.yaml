tests:
  - name: four in a row
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server.raft: Installed remote snapshot
      2024-03-01T10:00:01.000Z [INFO]  agent.server.raft: Installed remote snapshot
      2024-03-01T10:00:02.000Z [INFO]  agent.server.raft: Installed remote snapshot
      2024-03-01T10:00:03.000Z [INFO]  agent.server.raft: Installed remote snapshot
    want:
      - status: firing
        summary: 'The Consul server installs one snapshot after another, and never catches up with the leader'
  - name: a new server
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server.raft: Installed remote snapshot
    want: []
