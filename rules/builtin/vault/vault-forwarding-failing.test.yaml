tests:
  - name: the cluster port is closed
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: forward request error: error="error during forwarding RPC request"
      2024-03-01T10:00:10.000Z [ERROR] core: forward request error: error="error during forwarding RPC request"
      2024-03-01T10:00:20.000Z [ERROR] core: forward request error: error="error during forwarding RPC request"
      2024-03-01T10:00:30.000Z [ERROR] core: forward request error: error="error during forwarding RPC request"
      2024-03-01T10:00:40.000Z [ERROR] core: forward request error: error="error during forwarding RPC request"
      2024-03-01T10:00:50.000Z [ERROR] core: forward request error: error="error during forwarding RPC request"
    want: [{status: firing}]
  - name: one stray connection
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core.cluster-listener: no TLS config found for ALPN: ALPN=["req_fw_sb-act_v1"]
    want: []
