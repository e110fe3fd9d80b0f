tests:
  - name: a key that does not fit
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: failed to reload the config: error="tls: private key does not match public key"
    want: [{status: firing}]
  - name: a reload that works
    log: |
      ==> Reloading configuration...
    want: []
