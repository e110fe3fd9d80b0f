id: nomad-consul-login-rejected
severity: warning
match:
  product: nomad
  says: {contains: [failed to derive Consul token, failed to derive SI token]}
collect: [task, alloc_id]
shows: consul-denies
summary: Workloads on {{ .host }} cannot get a Consul token
cause: |
  Each task and service logs in to Consul with its workload identity before it starts. "Permission denied"
  means that no binding rule matches the identity; a signature error, that Consul cannot fetch Nomad's
  keys; "token is expired", a short TTL or a wrong clock. With the older integration, the Nomad servers'
  Consul token needs acl write.
fix: |
  1. Compare the auth method and its binding rules with the identity's audience and claims:

      consul acl auth-method read -name nomad-workloads
      consul acl binding-rule list -method nomad-workloads

  2. On a cluster that was never set up for it:

      nomad setup consul
links:
  - https://developer.hashicorp.com/nomad/docs/secure/acl/consul
