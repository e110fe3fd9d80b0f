id: consul-acl-login-failed
severity: warning
match:
  product: consul
  any:
    - says: {contains: Request error, regex: 'url="?/v1/acl/login'}
    - fields: {url: {prefix: /v1/acl/login}}
      message: {contains: Request error}
    - says: {contains: ['Error logging in', 'unable to login', 'ACL login failed']}
yields_to: [consul-acl-disabled, raft-no-leader, consul-no-known-servers]
threshold: {count: 3, within: 5m}
shows: consul-denies
summary: Workloads cannot log in to Consul on {{ .host }} through an auth method
cause: |
  The auth method does not exist, cannot verify the bearer token, or has no binding rule that matches
  it, which shows as a denial. Verification needs the servers to reach the Kubernetes API or the JWKS
  URL, and the audience and issuer to match. The workload gets no token and does not
  start.{{ with .error }} The error was: {{ . }}{{ end }}
fix: |
  Compare the method and its rules with the workload's identity:

      consul acl auth-method read -name METHOD
      consul acl binding-rule list -method METHOD

  Correct them with the update subcommand of either. In a secondary datacenter, also set
  acl.enable_token_replication.
