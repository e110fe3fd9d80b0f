id: vault-quota-exceeded
severity: warning
match:
  product: vault
  text: {contains: [rate limit quota exceeded, lease count quota exceeded]}
summary: A Vault quota is turning requests away on {{ .host }}
cause: |
  Requests got 429 because they passed a rate limit, or because the path holds as many leases as its quota
  allows. A client is looping or logging in too often, or the quota is too low for normal load.
fix: |
  Slow the client, or raise the quota:

      vault list sys/quotas/rate-limit
      vault write sys/quotas/rate-limit/NAME path=PATH rate=RATE
links:
  - https://developer.hashicorp.com/vault/docs/concepts/resource-quotas
tests:
  - name: a rate limit
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error authenticating: error="Code: 429. Errors: * request path auth/jwt/login: rate limit quota exceeded"
    want: [{status: firing}]
  - name: 'a standby''s health answer'
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent.apiproxy: forwarding request to Vault: method=GET path=/v1/sys/health status=429
    want: []
