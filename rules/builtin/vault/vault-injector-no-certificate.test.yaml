tests:
  - name: it goes on
    log: |
      2024-03-01T10:00:00.000Z [ERROR] handler: http: TLS handshake error from 10.0.0.3:40112: no certificate available
      2024-03-01T10:00:30.000Z [ERROR] handler: http: TLS handshake error from 10.0.0.3:40112: no certificate available
      2024-03-01T10:01:00.000Z [ERROR] handler: http: TLS handshake error from 10.0.0.3:40112: no certificate available
      2024-03-01T10:01:30.000Z [ERROR] handler: http: TLS handshake error from 10.0.0.3:40112: no certificate available
      2024-03-01T10:02:00.000Z [ERROR] handler: http: TLS handshake error from 10.0.0.3:40112: no certificate available
    want: [{status: firing}]
  - name: a start
    log: |
      2024-03-01T10:00:00.000Z [ERROR] handler: http: TLS handshake error from 10.0.0.3:40112: no certificate available
      2024-03-01T10:00:02.000Z [ERROR] handler: http: TLS handshake error from 10.0.0.3:40112: no certificate available
      2024-03-01T10:00:04.000Z [ERROR] handler: http: TLS handshake error from 10.0.0.3:40112: no certificate available
    want: []
