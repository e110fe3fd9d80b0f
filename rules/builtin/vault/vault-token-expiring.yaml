id: vault-token-expiring
severity: warning
match:
  product: vault
  all:
    - text: {contains: exceeded the effective max_ttl}
    - {text: {regex: 'vault\.token: .*effective max_ttl of "(?P<left>[0-9hms.]+)"'}}
deadline: left
escalate: {before_deadline: 1h, severity: critical}
summary: The Vault token on {{ .host }} cannot be renewed past {{ .deadline }}
cause: |
  The renewal succeeded but was cut short by the token's maximum TTL. The token is not periodic, so it
  ends at that moment, and every lease that it created ends with it.
fix: |
  Give the process a periodic token, or let Vault Agent log in for it:

      vault token create -policy=POLICY -period=72h -orphan
links:
  - https://developer.hashicorp.com/vault/docs/concepts/tokens#periodic-tokens
tests:
  - name: hours are left
    log: |
      2024-03-01T10:00:00.000Z [WARN]  vault.token: TTL of "24h" exceeded the effective max_ttl of "6h"; TTL value is capped accordingly
    want: [{severity: warning, deadline: 2024-03-01T16:00:00Z}]
  - name: the last hour
    log: |
      2024-03-01T10:00:00.000Z [WARN]  vault.token: TTL of "24h" exceeded the effective max_ttl of "6h"; TTL value is capped accordingly
    advance: 5.5h
    want: [{severity: critical}]
  - name: 'a secret''s lease'
    log: |
      2024-03-01T10:00:00.000Z [WARN]  vault.read(db/creds/app): TTL of "1h" exceeded the effective max_ttl of "20m"; TTL value is capped accordingly
    want: []
