tests:
  - name: an old client certificate
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: http: TLS handshake error from 10.0.0.9:41000: tls: failed to verify certificate: x509: certificate has expired or is not yet valid
    want: [{collected: {caller: [10.0.0.9]}}]
  - name: the caller refuses ours
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: http: TLS handshake error from 10.0.0.9:41000: remote error: tls: expired certificate
    want: []
