tests:
  - name: nobody confirms it
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core: entering seal migration mode; Vault will not automatically unseal even if using an autoseal: from_barrier_type=shamir to_barrier_type=transit
    advance: 11m
    want: [{status: firing}]
  - name: a planned migration
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core: entering seal migration mode; Vault will not automatically unseal even if using an autoseal
      2024-03-01T10:00:10.000Z [INFO]  core: vault is unsealed
    advance: 11m
    want: []
  - name: a log level that hides the end
    log: |
      ==> Vault server configuration:
                     Log Level: warn
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:00.000Z [WARN]  core: entering seal migration mode; Vault will not automatically unseal even if using an autoseal
    advance: 1h
    want: []
  - name: stopped instead
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core: entering seal migration mode; Vault will not automatically unseal even if using an autoseal
      ==> Vault shutdown triggered
    advance: 1h
    want: []
