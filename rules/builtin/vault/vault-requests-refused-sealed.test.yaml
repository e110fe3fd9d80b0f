tests:
  - name: refused for over a minute
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Error making API request. Code: 503. Errors: * Vault is sealed"
      2024-03-01T10:00:30.000Z [ERROR] agent.auth.handler: error authenticating: error="Error making API request. Code: 503. Errors: * Vault is sealed"
      2024-03-01T10:01:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Error making API request. Code: 503. Errors: * Vault is sealed"
      2024-03-01T10:01:30.000Z [ERROR] agent.auth.handler: error authenticating: error="Error making API request. Code: 503. Errors: * Vault is sealed"
      2024-03-01T10:02:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Error making API request. Code: 503. Errors: * Vault is sealed"
    want: [{status: firing}]
  - name: one refusal in a restart
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Error making API request. Code: 503. Errors: * Vault is sealed"
    want: []
