tests:
  - name: another principal
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 400. Errors: * IAM Principal arn:aws:iam::1:role/a does not belong to the role web"
      2024-03-01T10:00:10.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 400. Errors: * IAM Principal arn:aws:iam::1:role/a does not belong to the role web"
    want: [{status: firing}]
  - name: an unreachable server
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="connection refused"
      2024-03-01T10:00:10.000Z [ERROR] agent.auth.handler: error authenticating: error="connection refused"
    want: []
