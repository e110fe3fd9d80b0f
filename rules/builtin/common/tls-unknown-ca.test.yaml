tests:
  - name: an untrusted server
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="tls: failed to verify certificate: x509: certificate signed by unknown authority"
    want: [{status: firing}]
  - name: the check for updates behind a proxy
    log: |
      ==> Failed to check for updates: Get "https://updates.example.com": x509: certificate signed by unknown authority
    want: []
