tests:
  - name: a token that may not renew itself
    log: |
      2024-03-01T10:00:00.000Z [INFO]  seal.transit: unable to renew token, disabling renewal: err="Code: 403. Errors: * permission denied"
    want: [{status: firing}]
  - name: a token with no TTL
    log: |
      2024-03-01T10:00:00.000Z [INFO]  seal.transit: unable to renew token, disabling renewal: err="Code: 400. Errors: * lease is not renewable"
    want: []
