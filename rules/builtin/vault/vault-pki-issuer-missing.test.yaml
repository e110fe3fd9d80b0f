tests:
  - name: no default
    log: |
      Error writing data to pki/issue/web: Code: 500. Errors: * no default issuer currently configured
    want: [{status: firing}]
  - name: a migration that worked
    log: |
      2024-03-01T10:00:00.000Z [INFO]  secrets.pki.pki_1a2b: 1a2b: succeeded in migrating to issuer storage version 2
    want: []
