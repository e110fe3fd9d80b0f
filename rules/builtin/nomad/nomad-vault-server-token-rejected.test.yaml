tests:
  - name: a dead token
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.vault: got error or bad auth, so backing off: error="failed to renew the vault token: Code: 403. Errors: * permission denied"
    want: [{count: 1}]
  - name: the renewals foretold it
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=10s
      2024-03-01T10:00:10.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=5s
      2024-03-01T10:00:20.000Z [WARN]  nomad.vault: got error or bad auth, so backing off: error="Code: 403. Errors: * permission denied"
    want: [{explained_by: nomad-vault-token-expiring}]
  - name: Vault is only unreachable
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.vault: got error or bad auth, so backing off: error="failed to renew the vault token: dial tcp 10.0.0.9:8200: i/o timeout"
    want: []
