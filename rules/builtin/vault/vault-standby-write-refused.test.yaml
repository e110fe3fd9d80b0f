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
  - name: a plugin writes too early
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: failed to create mount entry: path=demo/ error="cannot write to storage during setup"
      2024-03-01T10:00:30.000Z [ERROR] core: failed to create mount entry: path=demo/ error="cannot write to storage during setup"
      2024-03-01T10:01:00.000Z [ERROR] core: failed to create mount entry: path=demo/ error="cannot write to storage during setup"
    want:
      - summary: 'A mount of Vault writes to storage before it has been set up'
