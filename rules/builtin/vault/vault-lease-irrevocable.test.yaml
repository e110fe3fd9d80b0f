tests:
  - name: the last attempt
    log: |
      2024-03-01T10:00:00.000Z [ERROR] expiration: maximum revoke attempts reached: lease_id=db/creds/app/a1
    want: [{status: firing}]
  - name: a revoked lease
    log: |
      2024-03-01T10:00:00.000Z [INFO]  expiration: revoked lease: lease_id=db/creds/app/a1
    want: []
