tests:
  - name: a mistyped key
    log: |
      2024-03-01T10:00:00.000Z [WARN]  unknown or unsupported field tls_disabled found in configuration at /etc/vault.d/vault.hcl:4:3
    want: [{status: firing}]
  - name: a plain start
    log: |
      2024-03-01T10:00:00.000Z [INFO]  proxy environment: http_proxy=""
    want: []
