id: vault-service-registration-failing
severity: warning
match:
  product: vault
  text: {contains: unable to talk with Consul backend}
threshold: {count: 5, within: 5m, for: 1m}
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
tests:
  - name: it keeps failing
    log: |
      2024-03-01T10:00:00.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
      2024-03-01T10:00:30.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
      2024-03-01T10:01:00.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
      2024-03-01T10:01:30.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
      2024-03-01T10:02:00.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
      2024-03-01T10:02:30.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
      2024-03-01T10:03:00.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
    want: [{status: firing}]
  - name: an agent restart
    log: |
      2024-03-01T10:00:00.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="connection refused"
    want: []
