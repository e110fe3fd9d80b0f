id: vault-storage-failing
severity: critical
match:
  product: vault
  says:
    contains:
      - failed to acquire lock
      - key rotation periodic upgrade check failed
      - storage migration check error
      - Unable to read storage migration status
      - barrier init check failed
      - failed to read seal configuration
      - failed to check seal configuration
      - Error checking if core is initialized
      - failed to check for initialization
      - leader advertisement setup failed
      - raft tls periodic upgrade check failed
      - error renewing leadership lock
      - error checking health
      - error in barrier auto rotation
      - writing syncing encryption counters
      - failed to persist keyring
      - failed to create lock
  unless:
    - is: shutdown-noise
    - says: {contains: [Vault is sealed, node is not the leader, leadership lost while]}
# An election in the backend fails several loops and every health probe for some seconds.
threshold: {count: 4, within: 5m, for: 20s}
resolve:
  when: {is: vault-active}
shows: storage-failing
summary: Vault on {{ .host }} cannot use its storage backend
cause: |
  Reads of storage, or of the HA lock in it, keep failing. The message names only the job that noticed:
  the backend is down, has no leader, is too slow, or is not at the configured address. Vault serves
  nothing without it. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Test the storage stanza from this host and restore the backend. Vault retries by itself, but check
  afterwards that it has not sealed.

      {{ .process.command }} operator diagnose -config=/etc/vault.d/vault.hcl
      {{ .process.command }} status
links:
  - https://developer.hashicorp.com/vault/docs/configuration/storage
