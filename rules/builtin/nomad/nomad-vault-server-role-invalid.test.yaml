tests:
  - name: a role with no period
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.vault: failed to validate self token/role: retry=30s error="Role must have a non-zero period to make tokens periodic."
    want: [{count: 1}]
  - name: Vault is down
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.vault: failed to validate self token/role: retry=30s error="dial tcp 10.0.0.9:8200: connect: connection refused"
    want: []
