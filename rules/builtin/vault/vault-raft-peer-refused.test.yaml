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
