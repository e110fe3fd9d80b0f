id: vault-init-failed
severity: warning
match:
  product: vault
  says:
    contains:
      - failed to initialize barrier
      - failed to initialize seal
      - setup failed during init
      - failed to bootstrap raft
      - could not bootstrap clustered storage
      - failed to save barrier configuration
      - failed to store keys
resolve:
  when: {is: vault-unsealed}
shows: setup-failing
summary: Initialising Vault on {{ .host }} failed part of the way through
cause: |
  Init could not write its first entries, or could not encrypt them with the seal. Storage may now look
  initialised although no keys were handed out. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Mend the storage or seal error. If this cluster never held data, empty its storage before trying again:

      {{ .process.command }} operator diagnose -config=/etc/vault.d/vault.hcl
      {{ .process.command }} operator init
