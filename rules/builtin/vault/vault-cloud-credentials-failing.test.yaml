tests:
  - name: a role that does not trust Vault
    log: |
      Error reading aws/sts/deploy: Code: 400. Errors: * Error assuming role: AccessDenied
    want: [{status: firing}]
  - name: a revoked lease
    log: |
      2024-03-01T10:00:00.000Z [INFO]  expiration: revoked lease: lease_id=aws/creds/deploy/a1
    want: []
