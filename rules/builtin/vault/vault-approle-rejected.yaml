id: vault-approle-rejected
severity: warning
match:
  product: vault
  says:
    contains:
      - invalid role or secret ID
      - invalid secret id
      - invalid secret_id
      - invalid role ID
      - failed to validate SecretID
      - missing role_id
      - missing secret_id
      - no known role ID
      - no known secret ID
      - unauthorized through CIDR restrictions
      - unauthorized by CIDR restrictions
threshold: {count: 3, within: 15m}
resolve:
  when: {is: vault-agent-authenticated}
shows: vault-login-refused
summary: An AppRole login keeps being refused on {{ .host }}
cause: |
  The secret ID has expired, is used up, was destroyed or is bound to other addresses, or the role ID is
  wrong. Vault Agent also deletes the secret ID file once it has read it, unless told not to, and then has
  none after a restart.
fix: |
  Check the role's secret_id_ttl and secret_id_num_uses, and deliver a new secret ID:

      {{ .process.command }} read auth/approle/role/ROLE
      {{ .process.command }} write -f auth/approle/role/ROLE/secret-id
links:
  - https://developer.hashicorp.com/vault/docs/auth/approle
