tests:
  - name: the database is away
    log: |
      2024-03-01T10:00:00.000Z [ERROR] expiration: failed to revoke lease: lease_id=db/creds/app/a1 error="failed to revoke entry: dial tcp 10.0.0.8:5432: i/o timeout"
      2024-03-01T10:00:10.000Z [ERROR] expiration: failed to revoke lease: lease_id=db/creds/app/a1 error="failed to revoke entry: dial tcp 10.0.0.8:5432: i/o timeout"
    want: [{status: firing}]
  - name: cut short by a step-down
    log: |
      2024-03-01T10:00:00.000Z [ERROR] expiration: failed to revoke lease: lease_id=db/creds/app/a1 error="context canceled"
      2024-03-01T10:00:10.000Z [ERROR] expiration: failed to revoke lease: lease_id=db/creds/app/a1 error="context canceled"
    want: []
