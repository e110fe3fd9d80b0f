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
