tests:
  - name: an old client keeps trying
    log: |
      2024-03-01T10:00:00.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client offered only unsupported versions: [301]
      2024-03-01T10:00:50.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client offered only unsupported versions: [301]
      2024-03-01T10:01:40.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client offered only unsupported versions: [301]
      2024-03-01T10:02:30.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client offered only unsupported versions: [301]
      2024-03-01T10:03:20.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client offered only unsupported versions: [301]
      2024-03-01T10:04:10.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client offered only unsupported versions: [301]
      2024-03-01T10:05:00.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client offered only unsupported versions: [301]
      2024-03-01T10:05:50.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client offered only unsupported versions: [301]
      2024-03-01T10:06:40.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client offered only unsupported versions: [301]
    want: [{status: firing}]
  - name: a scan
    log: |
      2024-03-01T10:00:00.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client offered only unsupported versions: [301]
      2024-03-01T10:00:01.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client offered only unsupported versions: [301]
      2024-03-01T10:00:02.000Z [INFO]  http: TLS handshake error from 10.0.0.7:50112: tls: client offered only unsupported versions: [301]
    want: []
