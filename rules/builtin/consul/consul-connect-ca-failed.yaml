id: consul-connect-ca-failed
severity: critical
match:
  product: consul
  text:
    contains:
      - Failed to initialize Connect CA
      - error configuring provider
      - error generating CA root certificate
      - error generating intermediate cert
unless:
  # After a refused change the old CA stays in use.
  - text: {contains: [/v1/connect/ca/configuration, Error setting CA configuration]}
threshold: {count: 3, within: 10m}
resolve:
  when: {text: {contains: [initialized primary datacenter CA, initialized secondary datacenter CA]}}
explains: [consul-connect-ca-uninitialized, consul-leaf-certificate-failing]
summary: Consul on {{ .host }} cannot set up its mesh CA
cause: |
  The leader could not start the certificate authority: its provider, such as Vault or AWS Private CA,
  is sealed, out of reach or set up wrongly, or a secondary cannot reach the primary datacenter. Until
  it can, no mesh or auto-encrypt certificate is signed.{{ with .error }} The error was:
  {{ . }}{{ end }}
fix: |
  Check the provider from the leader's host, and correct the stored configuration:

      consul connect ca get-config > ca.json
      consul connect ca set-config -config-file ca.json
tests:
  - name: Vault stays unreachable
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.connect: Failed to initialize Connect CA: error="error configuring provider: dial tcp 10.0.0.7:8200: connect: connection refused"
      2024-03-01T10:00:10.000Z [ERROR] agent.server.connect: Failed to initialize Connect CA: error="error configuring provider: dial tcp 10.0.0.7:8200: connect: connection refused"
      2024-03-01T10:00:20.000Z [ERROR] agent.server.connect: Failed to initialize Connect CA: error="error configuring provider: dial tcp 10.0.0.7:8200: connect: connection refused"
    want: [{severity: critical, count: 3}]
  - name: one attempt, before the primary is joined
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.connect: Failed to initialize Connect CA: error="error configuring provider: dial tcp 10.0.0.7:8200: connect: connection refused"
    want: []
  - name: a refused change
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/connect/ca/configuration from=10.0.0.9:41000 error="error configuring provider: Error making API request. Code: 403. permission denied"
      2024-03-01T10:01:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/connect/ca/configuration from=10.0.0.9:41000 error="error configuring provider: Error making API request. Code: 403. permission denied"
      2024-03-01T10:02:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/connect/ca/configuration from=10.0.0.9:41000 error="error configuring provider: Error making API request. Code: 403. permission denied"
    want: []
