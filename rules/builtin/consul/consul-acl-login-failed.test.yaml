tests:
  - name: no binding rule matches
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=POST url=/v1/acl/login from=10.0.0.9:41000 error="rpc error making call: Permission denied"
      2024-03-01T10:00:10.000Z [ERROR] agent.http: Request error: method=POST url=/v1/acl/login from=10.0.0.9:41000 error="rpc error making call: Permission denied"
      2024-03-01T10:00:20.000Z [ERROR] agent.http: Request error: method=POST url=/v1/acl/login from=10.0.0.9:41000 error="rpc error making call: Permission denied"
    want: [{severity: warning, count: 3}]
  - name: a successful login
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent.http: Request finished: method=POST url=/v1/acl/login from=10.0.0.9:41000
      2024-03-01T10:00:10.000Z [DEBUG] agent.http: Request finished: method=POST url=/v1/acl/login from=10.0.0.9:41000
      2024-03-01T10:00:20.000Z [DEBUG] agent.http: Request finished: method=POST url=/v1/acl/login from=10.0.0.9:41000
    want: []
  - name: a method that is missing
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=POST url=/v1/acl/login from=10.0.0.9:41000 error="ACL not found: auth method \"k8s\" not found"
    want:
      - status: pending
        summary: 'Workloads cannot log in to Consul: the auth method k8s does not exist'
