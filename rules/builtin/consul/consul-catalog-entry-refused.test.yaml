tests:
  - name: a check with no service
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Syncing check failed.: check=web-http error="rpc error making call: failed inserting check: Missing service registration"
      2024-03-01T10:01:00.000Z [WARN]  agent: Syncing check failed.: check=web-http error="rpc error making call: failed inserting check: Missing service registration"
      2024-03-01T10:02:00.000Z [WARN]  agent: Syncing check failed.: check=web-http error="rpc error making call: failed inserting check: Missing service registration"
    want: [{severity: warning, count: 3}]
  - name: a sync during an election
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.anti_entropy: failed to sync changes: error="No cluster leader"
      2024-03-01T10:01:00.000Z [ERROR] agent.anti_entropy: failed to sync changes: error="No cluster leader"
      2024-03-01T10:02:00.000Z [ERROR] agent.anti_entropy: failed to sync changes: error="No cluster leader"
    want: []
