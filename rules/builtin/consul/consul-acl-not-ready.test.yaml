tests:
  - name: stuck in legacy mode
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=GET url=/v1/acl/tokens from=10.0.0.9:41000 error="The ACL system is currently in legacy mode."
      2024-03-01T10:01:00.000Z [ERROR] agent.http: Request error: method=GET url=/v1/acl/tokens from=10.0.0.9:41000 error="The ACL system is currently in legacy mode."
      2024-03-01T10:02:00.000Z [ERROR] agent.http: Request error: method=GET url=/v1/acl/tokens from=10.0.0.9:41000 error="The ACL system is currently in legacy mode."
    want: [{severity: warning, count: 3}]
  - name: a script polling at start-up
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/acl/bootstrap from=10.0.0.9:41000 error="The ACL system is currently in legacy mode."
      2024-03-01T10:00:01.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/acl/bootstrap from=10.0.0.9:41000 error="The ACL system is currently in legacy mode."
      2024-03-01T10:00:02.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/acl/bootstrap from=10.0.0.9:41000 error="The ACL system is currently in legacy mode."
    want: []
