tests:
  - name: a token from the future
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="invalid not before (nbf) claim: token not yet valid"
    want: [{status: firing}]
  - name: a token that has simply expired
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="invalid expiration time (exp) claim: token is expired"
    want: []
