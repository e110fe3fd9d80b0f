id: vault-requests-refused-sealed
severity: warning
match:
  product: vault
  all:
    - says: {contains: Vault is sealed}
    - says: {contains: ['Code: 503', Error making API request, '* Vault is sealed']}
  unless: {is: vault-joining-raft}
threshold: {count: 3, within: 5m, for: 1m}
shows: {condition: sealed, about: server, of: vault}
summary: Requests from {{ .host }} are reaching a sealed Vault
cause: |
  The server that answers is sealed and refuses everything with 503. It was restarted and not unsealed, or
  a load balancer still sends traffic to a sealed node.
fix: |
  Check each node and unseal those that need it. Make the load balancer probe /v1/sys/health.

      {{ .process.command }} status -address=https://NODE:8200
      {{ .process.command }} operator unseal -address=https://NODE:8200
links:
  - https://developer.hashicorp.com/vault/docs/concepts/seal#unsealing
