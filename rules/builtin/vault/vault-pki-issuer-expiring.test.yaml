tests:
  - name: the CA ends first
    log: |
      2024-03-01T10:00:00.000Z [WARN]  (view) vault.write(pki/issue/web): cannot satisfy request, as TTL would result in notAfter of 2024-03-31T10:00:00Z that is beyond the expiration of the CA certificate at 2024-03-20T08:00:00Z
    want: [{severity: warning, deadline: 2024-03-20T08:00:00Z}]
  - name: 'a certificate cut to its role''s limit'
    log: |
      2024-03-01T10:00:00.000Z [WARN]  vault.pki(pki/issue/web): TTL "90h0m0s" is longer than permitted maxTTL "72h0m0s", so maxTTL is being used
    want: []
