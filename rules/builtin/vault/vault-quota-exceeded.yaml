id: vault-quota-exceeded
severity: warning
match:
  product: vault
  says: {contains: [rate limit quota exceeded, lease count quota exceeded]}
summary: A Vault quota is turning requests away on {{ .host }}
cause: |
  Requests got 429 because they passed a rate limit, or because the path holds as many leases as its quota
  allows. A client is looping or logging in too often, or the quota is too low for normal load.
fix: |
  Slow the client, or raise the quota:

      {{ .process.command }} list sys/quotas/rate-limit
      {{ .process.command }} write sys/quotas/rate-limit/NAME path=PATH rate=RATE
links:
  - https://developer.hashicorp.com/vault/docs/concepts/resource-quotas
