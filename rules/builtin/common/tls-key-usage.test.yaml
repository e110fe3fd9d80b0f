tests:
  - name: a server-only certificate used as a client
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.rpc: failed to read first RPC byte: error="x509: certificate specifies an incompatible key usage"
    want: [{status: firing}]
  - name: another fault
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.rpc: failed to read first RPC byte: error="x509: certificate signed by unknown authority"
    want: []
