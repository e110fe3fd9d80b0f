tests:
  - name: past its end date
    product: nomad
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is after 2024-02-29T08:00:00Z"
    want: [{status: firing, summary: 'A TLS certificate that Nomad on local depends on has expired (at 2024-02-29T08:00:00Z)'}]
  - name: a clock that is behind
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: RPC failed: error="x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is before 2024-03-01T10:05:00Z"
    want: []
  - name: one caller's certificate
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: http: TLS handshake error from 10.0.0.9:41000: tls: failed to verify certificate: x509: certificate has expired or is not yet valid
    want: []
  - name: a caller refuses ours
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: http: TLS handshake error from 10.0.0.9:41000: remote error: tls: expired certificate
    want: [{status: firing}]
  - name: a registry's certificate
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.driver_mgr.docker: failed pulling container: error="x509: certificate has expired or is not yet valid"
    want: []
  - name: the CLI's error after the server's line
    product: vault
    log: |
      2024-03-01T10:00:00.000Z [INFO]  http: TLS handshake error from 127.0.0.1:41000: remote error: tls: bad certificate
      Get "https://127.0.0.1:8200/v1/sys/health": tls: failed to verify certificate: x509: certificate has expired or is not yet valid
    want: [{status: firing}]
