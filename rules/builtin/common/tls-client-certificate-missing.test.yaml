tests:
  - name: a client keeps trying
    log: |
      2024-03-01T10:00:00.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client didn't provide a certificate
      2024-03-01T10:00:05.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client didn't provide a certificate
      2024-03-01T10:00:10.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client didn't provide a certificate
      2024-03-01T10:00:15.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client didn't provide a certificate
      2024-03-01T10:00:20.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client didn't provide a certificate
    want: [{status: firing}]
  - name: one attempt
    log: |
      2024-03-01T10:00:00.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client didn't provide a certificate
    want: []
