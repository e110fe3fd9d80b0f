tests:
  - name: another audience
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 400. Errors: * error validating token: invalid audience (aud) claim"
      2024-03-01T10:00:10.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 400. Errors: * error validating token: invalid audience (aud) claim"
    want: [{status: firing}]
  - name: an unreachable server
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="connection refused"
      2024-03-01T10:00:10.000Z [ERROR] agent.auth.handler: error authenticating: error="connection refused"
    want: []
