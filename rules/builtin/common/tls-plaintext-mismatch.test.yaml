tests:
  - name: https to a plain listener
    log: |
      Error checking seal status: Get "https://10.0.0.5:8200/v1/sys/seal-status": http: server gave HTTP response to HTTPS client
    want: [{status: firing}]
  - name: a probe
    log: |
      2024-03-01T10:00:00.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: first record does not look like a TLS handshake
    want: []
  - name: an agent without TLS
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.rpc: Non-TLS connection attempted with VerifyIncoming set: conn=from=10.0.0.5:41000
    want:
      - status: firing
        summary: 'Consul requires TLS, but an agent connects without it'
