id: nomad-vault-login-rejected
severity: warning
match:
  product: nomad
  all:
    - says: {contains: failed to login with JWT}
    - says: {contains: ['Code: 400', 'Code: 403', 'Code: 404']}
collect: [task, alloc_id]
shows: vault-login-refused
summary: Vault refuses the workload identity of tasks on {{ .host }}{{ with .task }} ({{ . }}){{ end }}
cause: |
  A task logs in to Vault with a JWT that Nomad signs. A signature or key error means that Vault cannot
  fetch Nomad's current keys from jwks_url; an audience, claim or role error, that the role does not fit
  the job. A 403 or 404 usually means that no auth method is mounted at jwt_auth_backend_path.
fix: |
  1. Compare the auth method and role with the job's vault and identity blocks:

      vault read auth/jwt-nomad/config
      vault read auth/jwt-nomad/role/ROLE

  2. From a Vault server, check that Nomad's keys can be fetched:

      curl https://NOMAD:4646/.well-known/jwks.json
links:
  - https://developer.hashicorp.com/nomad/docs/secure/vault/acl
