tests:
  - name: a weak replication token
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.replication.acl.token: ACL replication error (will retry if still leader): error="failed to retrieve remote ACL tokens: Permission denied"
      2024-03-01T10:01:00.000Z [WARN]  agent.server.replication.acl.token: ACL replication error (will retry if still leader): error="failed to retrieve remote ACL tokens: Permission denied"
      2024-03-01T10:02:00.000Z [WARN]  agent.server.replication.acl.token: ACL replication error (will retry if still leader): error="failed to retrieve remote ACL tokens: Permission denied"
    want: [{severity: warning, count: 3}]
  - name: cancelled by a shutdown
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server: error performing anti-entropy sync of federation state: error="context canceled"
      2024-03-01T10:01:00.000Z [ERROR] agent.server: error performing anti-entropy sync of federation state: error="context canceled"
      2024-03-01T10:02:00.000Z [ERROR] agent.server: error performing anti-entropy sync of federation state: error="context canceled"
    want: []
