id: vault-lease-revocation-failing
severity: warning
match:
  product: vault
  says:
    contains:
      - failed to revoke lease
      - failed to revoke entry
      - lease revocation failed
      - revoke prefix failed
      - failed to revoke token
  unless:
    - is: shutdown-noise
    - says: {contains: Vault is sealed}
yields_to: [vault-standby-write-refused]
threshold: {count: 2, within: 10m}
collect: [lease_id]
shows: vault-degraded
summary: Vault on {{ .host }} cannot revoke expired credentials, so they may still work
cause: |
  The system that issued them is unreachable, refuses Vault's login, or rejects the revocation statement.
  Vault tries six times and then gives up on the lease. The start of each lease ID names the mount and
  role. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Mend that mount's connection or the role's revocation statements, then revoke again. Add -force only
  after removing the credentials by hand.

      {{ .process.command }} lease revoke -sync LEASE_ID
links:
  - https://developer.hashicorp.com/vault/docs/commands/lease/revoke
