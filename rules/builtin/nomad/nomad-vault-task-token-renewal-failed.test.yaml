tests:
  - name: a token that cannot be renewed
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.vault: error during renewal of lease or token failed due to a non-fatal error; retrying: error="failed to renew the vault token: Code: 400. Errors: * lease is not renewable"
      2024-03-01T10:00:10.000Z [ERROR] client.vault: error during renewal of lease or token failed due to a non-fatal error; retrying: error="failed to renew the vault token: Code: 400. Errors: * lease is not renewable"
    want: [{count: 2}]
  - name: some releases log this with no error
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.vault: error during renewal of lease or token failed due to a non-fatal error; retrying: error=<nil>
      2024-03-01T10:00:10.000Z [ERROR] client.vault: error during renewal of lease or token failed due to a non-fatal error; retrying: error=<nil>
    want: []
