tests:
  - name: a second bootstrap
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/acl/bootstrap from=10.0.0.9:41000 error="Permission denied: ACL bootstrap no longer allowed (reset index: 41)"
    want: [{severity: info, count: 1}]
  - name: the first one
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server.acl: ACL bootstrap completed
    want: []
