tests:
  - name: a name that does not resolve
    log: |
      2024-03-01T10:00:00.000Z [ERROR] secrets.pki.pki_1a2b: ACME validation failed for 1a-http-01: lookup web.example on 10.0.0.53:53: no such host
      2024-03-01T10:00:30.000Z [ERROR] secrets.pki.pki_1a2b: ACME validation failed for 1a-http-01: lookup web.example on 10.0.0.53:53: no such host
      2024-03-01T10:01:00.000Z [ERROR] secrets.pki.pki_1a2b: ACME validation failed for 1a-http-01: lookup web.example on 10.0.0.53:53: no such host
    want: [{status: firing}]
  - name: once
    log: |
      2024-03-01T10:00:00.000Z [ERROR] secrets.pki.pki_1a2b: ACME validation failed for 1a-http-01: i/o timeout
    want: []
