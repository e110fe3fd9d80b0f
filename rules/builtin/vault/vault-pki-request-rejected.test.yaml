tests:
  - name: a name outside the role
    log: |
      2024-03-01T10:00:00.000Z [WARN]  (view) vault.write(pki/issue/web): Code: 400. Errors: * common name api.example.org not allowed by this role
      2024-03-01T10:00:10.000Z [WARN]  (view) vault.write(pki/issue/web): Code: 400. Errors: * common name api.example.org not allowed by this role
    want: [{status: firing}]
  - name: 'a certificate cut to its role''s limit'
    log: |
      2024-03-01T10:00:00.000Z [WARN]  vault.pki(pki/issue/web): TTL "90h0m0s" is longer than permitted maxTTL "72h0m0s", so maxTTL is being used
      2024-03-01T10:00:10.000Z [WARN]  vault.pki(pki/issue/web): TTL "90h0m0s" is longer than permitted maxTTL "72h0m0s", so maxTTL is being used
    want: []
