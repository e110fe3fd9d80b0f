id: consul-keyring-invalid
severity: critical
match:
  product: consul
  any:
    - text: {contains: [encrypt has invalid key, key size must be 16]}
    - text: {contains: Failed to configure keyring, regex: 'base64|[Ii]nvalid key'}
explains: [consul-start-failed]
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
