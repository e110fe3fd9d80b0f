tests:
  - name: a reused address
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad: failed to add raft peer: error="found duplicate address in configuration: 10.0.0.2:4647"
    want: [{status: firing}]
  - name: a recovery that works
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad: found peers.json file, recovering Raft configuration...
    want: []
  - name: peers.json in the wrong format
    product: consul
    log: |
      ==> Error starting agent: Failed to start Raft: recovery failed to parse peers.json: unexpected EOF
    want: [{status: firing}]
