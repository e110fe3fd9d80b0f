tests:
  - name: three refusals
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.vault: error deriving token: error="Code: 503. Errors: * Vault is sealed"
      2024-03-01T10:00:10.000Z [ERROR] client.vault: error deriving token: error="Code: 503. Errors: * Vault is sealed"
      2024-03-01T10:00:20.000Z [ERROR] client.vault: error deriving token: error="Code: 503. Errors: * Vault is sealed"
    want: [{count: 3}]
  - name: one refusal while Vault restarts
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.vault: error deriving token: error="Code: 503. Errors: * Vault is sealed"
    want: []
