id: vault-raft-tls-rotation-stuck
severity: warning
match:
  product: vault
  says: {contains: skipping new raft TLS config creation}
threshold: {count: 2, within: 11m, for: 14m}
resolve:
  when: {says: {contains: installed new raft TLS key}}
shows: cluster-degraded
summary: Vault on {{ .host }} cannot rotate its Raft TLS key, because a peer has not received the last one
cause: |
  The active node puts a new key to use only once every peer reports that it has it. One peer is down, sealed
  or behind, or is gone and still listed. The cluster has one failure less to spare.
fix: |
  Find the peer that is unhealthy or whose last index lags, and start or unseal it:

      {{ .process.command }} operator raft autopilot state
links:
  - https://developer.hashicorp.com/vault/docs/concepts/integrated-storage/autopilot
verified:
  binary: [vault 1.19.0, vault 1.21.4]
