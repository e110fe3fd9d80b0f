tests:
  - name: a login that keeps failing
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=POST url=/v1/acl/login from=10.0.0.9:41000 error="ACL support disabled"
      2024-03-01T10:01:00.000Z [ERROR] agent.http: Request error: method=POST url=/v1/acl/login from=10.0.0.9:41000 error="ACL support disabled"
      2024-03-01T10:02:00.000Z [ERROR] agent.http: Request error: method=POST url=/v1/acl/login from=10.0.0.9:41000 error="ACL support disabled"
      2024-03-01T10:03:00.000Z [ERROR] agent.http: Request error: method=POST url=/v1/acl/login from=10.0.0.9:41000 error="ACL support disabled"
    want: [{severity: warning, count: 4}]
  - name: one probe
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=POST url=/v1/acl/login from=10.0.0.9:41000 error="ACL support disabled"
    want: []
