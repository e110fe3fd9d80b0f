tests:
  - name: a rate limit
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 429. Errors: * request path auth/jwt/login: rate limit quota exceeded"
    want: [{status: firing}]
  - name: 'a standby''s health answer'
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent.apiproxy: forwarding request to Vault: method=GET path=/v1/sys/health status=429
    want: []
