id: vault-service-registration-failing
severity: warning
match:
  product: vault
  says: {contains: unable to talk with Consul backend}
threshold: {count: 5, within: 5m, for: 1m}
shows: consul-use-failing
summary: Vault on {{ .host }} cannot keep its service up to date in Consul
cause: |
  The Consul agent is unreachable, refuses Vault's token or certificate, or does not know Vault's check.
  The last happens when the address is a load balancer and not one local agent. Clients that find Vault
  through Consul get no node, or the wrong one. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Point service_registration at the local agent, with a token that may write the vault service, and see
  what is registered:

      curl localhost:8500/v1/health/service/vault
links:
  - https://developer.hashicorp.com/vault/docs/configuration/service-registration/consul
