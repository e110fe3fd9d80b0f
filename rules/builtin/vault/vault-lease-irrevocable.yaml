id: vault-lease-irrevocable
severity: warning
match:
  product: vault
  says:
    contains:
      - maximum revoke attempts reached
      - marking lease as irrevocable
      - lease has consumed all retry attempts
      - hit max irrevocable leases
collect: [lease_id]
shows: vault-degraded
summary: Vault on {{ .host }} has given up revoking some leases
cause: |
  Every attempt to revoke them failed, so the credentials may stay valid past their expiry. The leases
  stay in storage and in memory until they are removed.
fix: |
  List them, mend the mount's connection, and revoke again. Force it only after removing the credentials
  by hand:

      {{ .process.command }} read sys/leases type=irrevocable
      {{ .process.command }} lease revoke -force -prefix MOUNT/creds/ROLE
links:
  - https://developer.hashicorp.com/vault/docs/commands/lease/revoke
