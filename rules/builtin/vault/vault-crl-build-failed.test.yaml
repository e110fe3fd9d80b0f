tests:
  - name: the build times out
    log: |
      2024-03-01T10:00:00.000Z [ERROR] rollback: error rolling back: path=pki/ error="error building CRLs: context deadline exceeded"
    want: [{status: firing}]
  - name: interrupted by a stop
    log: |
      2024-03-01T10:00:00.000Z [ERROR] secrets.pki.pki_1a2b.tidy: error running tidy: error="context canceled"
    want: []
