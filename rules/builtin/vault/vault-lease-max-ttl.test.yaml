tests:
  - name: a capped renewal
    log: |
      2024-03-01T10:00:00.000Z [WARN]  vault.read(db/creds/app): TTL of "1h" exceeded the effective max_ttl of "20m"; TTL value is capped accordingly
    want: [{deadline: 2024-03-01T10:20:00Z}]
  - name: 'a certificate cut to its role''s limit'
    log: |
      2024-03-01T10:00:00.000Z [WARN]  vault.pki(pki/issue/web): TTL "90h0m0s" is longer than permitted maxTTL "72h0m0s", so maxTTL is being used
    want: []
