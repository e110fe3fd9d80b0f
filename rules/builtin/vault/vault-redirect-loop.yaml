id: vault-redirect-loop
severity: warning
match:
  product: vault
  says: {contains: [stopped after 10 redirects, redirect would cause protocol downgrade]}
summary: Vault's standbys redirect clients on {{ .host }} to the wrong address
cause: |
  A standby that does not forward a request redirects it to the active node's api_addr. That address is a
  load balancer that picks a standby again, or begins with http:// while clients use TLS.
fix: |
  See what is advertised. Give each node its own https api_addr, or make the load balancer send traffic to
  the active node only.

      {{ .process.command }} read sys/leader
links:
  - https://developer.hashicorp.com/vault/docs/concepts/ha#client-redirection
verified:
  binary: [vault 1.19.0, vault 1.21.4]
