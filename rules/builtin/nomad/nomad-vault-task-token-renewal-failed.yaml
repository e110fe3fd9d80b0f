id: nomad-vault-task-token-renewal-failed
severity: warning
match:
  product: nomad
  says: {contains: [renewal of lease or token failed, failed to renew Vault token]}
  unless:
    says: {contains: ['error=<nil>', '"error":null']}
threshold: {count: 2, within: 10m}
collect: [task, alloc_id]
shows: no-secrets
summary: Nomad on {{ .host }} cannot renew the Vault tokens of its tasks
cause: |
  A task's token has expired, was revoked, or is not renewable. Its secrets expire with it. Nomad then
  fetches a new token and, by default, restarts the task.
fix: |
  1. Check that the role issues service tokens with a token_period and no token_explicit_max_ttl:

      vault read auth/jwt-nomad/role/ROLE

  2. With the token-based integration, read auth/token/roles/ROLE instead. Once the role is right, replace
  the allocation to get a new token:

      nomad alloc stop ALLOC
links:
  - https://developer.hashicorp.com/nomad/docs/secure/vault/acl
  - https://developer.hashicorp.com/nomad/docs/job-specification/vault
