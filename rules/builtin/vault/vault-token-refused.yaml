id: vault-token-refused
severity: warning
match:
  product: vault
  all:
    - says: {contains: [missing client token, invalid token, permission denied]}
    - says: {contains: [Error making API request, 'Code: 403']}
  unless:
    says:
      contains:
        - Seal configuration
        - error authenticating
        - '(view) vault.'
        - raft bootstrap
        - Unexpected response code
threshold: {count: 3, within: 5m}
shows: vault-denies
summary: Vault keeps refusing the token of a client on {{ .host }}
cause: |
  The request had no token, one that has expired or was revoked, or one whose policies do not cover the
  path. With version 2 of the KV engine, a policy must name data/ or metadata/ after the mount.
fix: |
  If the lookup fails too, log in again. Otherwise add the missing capability to a policy.

      {{ .process.command }} token lookup
      {{ .process.command }} token capabilities PATH
links:
  - https://developer.hashicorp.com/vault/docs/concepts/policies
