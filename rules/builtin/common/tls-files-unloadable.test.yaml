tests:
  - name: a key of another certificate
    log: |
      Error initializing listener of type tcp: error loading TLS cert: tls: private key does not match public key
    want: [{status: firing}]
  - name: a reload that works
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: reloading HTTP server with new TLS configuration
    want: []
  - name: a proxy's certificate
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.envoy.xds: got error response from envoy proxy: error="Failed to load certificate chain from /etc/db.pem"
    want: []
