id: vault-raft-peer-refused
severity: warning
match:
  product: vault
  all:
    - text: {contains: no TLS config found for ALPN}
    - text: {contains: raft_storage_v1}
# Every stop, and a node that is still joining, logs a few.
threshold: {count: 3, within: 1m, for: 2m}
resolve:
  when:
    text: {contains: vault is unsealed}
summary: Vault on {{ .host }} turns away its Raft peers
cause: |
  Other nodes connect to this one's cluster port, but its Raft layer is not running. The node is sealed,
  has not finished joining, or lost its data while the others still list it as a peer.
fix: |
  Unseal it if it is sealed. If it is not initialised, remove its old entry on the active node and join
  it again:

      vault status
      vault operator raft remove-peer NODE_ID
tests:
  - name: it goes on
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
      2024-03-01T10:00:20.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
      2024-03-01T10:00:40.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
      2024-03-01T10:01:00.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
      2024-03-01T10:01:20.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
      2024-03-01T10:01:40.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
      2024-03-01T10:02:00.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
      2024-03-01T10:02:20.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
      2024-03-01T10:02:40.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
      2024-03-01T10:03:00.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
    want: [{status: firing}]
  - name: a stop
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
      2024-03-01T10:00:00.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
      2024-03-01T10:00:01.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["raft_storage_v1"]
    advance: 1h
    want: []
