id: consul-acl-disabled
severity: warning
match:
  product: consul
  text: {contains: ACL support disabled}
threshold: {count: 3, within: 5m, for: 1m}
summary: Something keeps calling Consul's ACL API on {{ .host }}, but ACLs are off
cause: |
  This agent or its servers run without acl.enabled. The caller expects to log in or manage tokens, and
  cannot. If ACLs are meant to be on, the cluster is not enforcing them.
fix: |
  See what the agent runs with. Set acl.enabled on every agent, servers first, and restart them; or turn
  ACLs off in the caller:

      curl -s localhost:8500/v1/agent/self | jq .DebugConfig.ACLsEnabled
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
