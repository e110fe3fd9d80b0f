tests:
  - name: a standby expires leases
    log: |
      2024-03-01T10:00:00.000Z [ERROR] expiration: failed to revoke lease: lease_id=auth/jwt/login/h1 error="cannot write to readonly storage"
      2024-03-01T10:00:10.000Z [ERROR] expiration: failed to revoke lease: lease_id=auth/jwt/login/h1 error="cannot write to readonly storage"
      2024-03-01T10:00:20.000Z [ERROR] expiration: failed to revoke lease: lease_id=auth/jwt/login/h1 error="cannot write to readonly storage"
    want: [{status: firing}]
  - name: 'once, in a change of role'
    log: |
      2024-03-01T10:00:00.000Z [ERROR] rollback: error rolling back: path=pki/ error="cannot write to readonly storage"
    want: []
