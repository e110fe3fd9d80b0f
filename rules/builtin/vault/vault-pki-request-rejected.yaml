id: vault-pki-request-rejected
severity: warning
match:
  product: vault
  text:
    contains:
      - not allowed by this role
      - IP Subject Alternative Names are not allowed in this role
      - role requires keys of type
      - role requires a minimum of a
threshold: {count: 2, within: 15m}
summary: A Vault PKI role keeps refusing certificate requests from {{ .host }}
cause: |
  The request asks for a name, address or key type that the role does not allow. The certificate in use is
  not being replaced, and will expire.
fix: |
  Compare the request with the role's allowed_domains, allow_subdomains, allow_bare_domains and key_type:

      vault read MOUNT/roles/ROLE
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
