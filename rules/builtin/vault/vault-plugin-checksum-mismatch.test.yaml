tests:
  - name: a replaced binary
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: failed to create credential entry: path=corp/ error="checksums did not match"
    want: [{status: firing}]
  - name: a plugin starts
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] auth.corp.auth_corp_1a2b: starting plugin: path=/etc/vault.d/plugins/corp
    want: []
