tests:
  - name: it keeps failing
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.vault: failed to contact Vault API: retry=30s error="lookup vault.example.net: no such host"
      2024-03-01T10:00:10.000Z [WARN]  nomad.vault: failed to contact Vault API: retry=30s error="lookup vault.example.net: no such host"
      2024-03-01T10:00:20.000Z [WARN]  nomad.vault: failed to contact Vault API: retry=30s error="lookup vault.example.net: no such host"
    want: [{count: 3}]
  - name: one retry during a failover
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.vault: failed to contact Vault API: retry=30s error=EOF
    want: []
  - name: Vault comes back
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.vault: failed to contact Vault API: retry=30s
      2024-03-01T10:00:00.000Z [WARN]  nomad.vault: failed to contact Vault API: retry=31s
      2024-03-01T10:00:00.000Z [WARN]  nomad.vault: failed to contact Vault API: retry=32s
      2024-03-01T10:00:00.000Z [INFO]  client.fingerprint_mgr.vault: Vault is available: cluster=default
    want: [{status: resolved}]
