tests:
  - name: another account
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 403. Errors: * service account name not authorized"
      2024-03-01T10:00:10.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 403. Errors: * service account name not authorized"
    want: [{status: firing}]
  - name: an unreachable server
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="connection refused"
      2024-03-01T10:00:10.000Z [ERROR] agent.auth.handler: error authenticating: error="connection refused"
    want: []
  - name: a role that does not exist
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating:
        error=
        | Error making API request.
        |
        | URL: PUT https://vault.example:8200/v1/auth/kubernetes/login
        | Code: 400. Errors:
        |
        | * invalid role name "web"
      2024-03-01T10:00:30.000Z [ERROR] agent.auth.handler: error authenticating:
        error=
        | Error making API request.
        |
        | URL: PUT https://vault.example:8200/v1/auth/kubernetes/login
        | Code: 400. Errors:
        |
        | * invalid role name "web"
    want:
      - fix: 'vault read auth/kubernetes/role/web'
