tests:
  - name: three failures
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.vault: got error or bad auth, so backing off: error="failed to renew the vault token: EOF" recoverable=true
      2024-03-01T10:00:10.000Z [WARN]  nomad.vault: got error or bad auth, so backing off: error="failed to renew the vault token: EOF" recoverable=true
      2024-03-01T10:00:30.000Z [WARN]  nomad.vault: got error or bad auth, so backing off: error="failed to renew the vault token: EOF" recoverable=true
    want: [{count: 3}]
  - name: one failure, then a renewal
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.vault: got error or bad auth, so backing off: error="failed to renew the vault token: EOF" recoverable=true
      2024-03-01T10:00:05.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=36h0m0s
    want: []
