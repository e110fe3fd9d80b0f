id: nomad-acl-token-rejected
severity: info
match:
  product: nomad
  text: {contains: [ACL token not found, ACL token expired]}
threshold: {count: 5, within: 5m}
collect: [path]
summary: Something keeps calling Nomad on {{ .host }} with an unknown or expired ACL token
cause: |
  The token was deleted, has expired, belongs to another cluster, or is local to another region. The
  cluster is sound, but the caller, such as a load balancer, an autoscaler or a deployment pipeline, gets
  nothing done.
fix: |
  The paths hint at the caller. Test its token, and issue a new one:

      NOMAD_TOKEN=TOKEN nomad acl token self
      nomad acl token create -name NAME -policy POLICY
links:
  - https://developer.hashicorp.com/nomad/docs/secure/acl/tokens
tests:
  - name: a caller that retries
    log: |
      2024-03-01T10:00:00.000Z [ERROR] http: request failed: method=GET path=/v1/jobs error="ACL token not found" code=403
      2024-03-01T10:00:10.000Z [ERROR] http: request failed: method=GET path=/v1/jobs error="ACL token not found" code=403
      2024-03-01T10:00:20.000Z [ERROR] http: request failed: method=GET path=/v1/jobs error="ACL token not found" code=403
      2024-03-01T10:00:30.000Z [ERROR] http: request failed: method=GET path=/v1/jobs error="ACL token not found" code=403
      2024-03-01T10:00:40.000Z [ERROR] http: request failed: method=GET path=/v1/jobs error="ACL token not found" code=403
    want: [{count: 5}]
  - name: one stale browser tab
    log: |
      2024-03-01T10:00:00.000Z [ERROR] http: request failed: method=GET path=/v1/jobs error="ACL token not found" code=403
    want: []
