id: consul-keyring-invalid
severity: critical
match:
  product: consul
  any:
    - text: {contains: [encrypt has invalid key, key size must be 16]}
    - text: {contains: Failed to configure keyring, regex: 'base64|[Ii]nvalid key'}
unless:
  # The answer to one API call, which the agent survives.
  - text: {contains: [Request error, 'http: Request']}
explains: [consul-start-failed, service-crash-loop, service-exited]
summary: Consul on {{ .host }} was given a gossip key that is not valid
cause: |
  The key must be base64 that decodes to 16, 24 or 32 bytes. It was cut short, wrongly quoted, or left
  as a template's placeholder. An agent with such a key does not start.
fix: |
  Copy the key in use from a working agent into the encrypt setting, or make one for a new cluster:

      consul keyring -list
      consul keygen
tests:
  - name: a placeholder
    log: |
      ==> encrypt has invalid key: illegal base64 data at input byte 0
    want: [{severity: critical, count: 1}]
  - name: a saved keyring
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: loaded keyring doesn't include key provided with -encrypt, using keyring: keyring=LAN
    want: []
  - name: a refused API call
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/operator/keyring from=10.0.0.9:41000 error="key size must be 16, 24 or 32 bytes"
    want: []
