id: nomad-vault-token-derive-failed
severity: warning
match:
  product: nomad
  says:
    contains:
      - failed to derive Vault token
      - DeriveVaultToken failed
      - Vault token creation failed
      - Vault token creation for alloc
      - error deriving vault token
      - error deriving token
      - error making derive token RPC
      - failed to create an alloc vault token
threshold: {count: 2, within: 10m}
collect: [task, alloc_id]
shows: no-secrets
summary: Tasks cannot get a Vault token on {{ .host }}{{ with .task }} ({{ . }}){{ end }}
cause: |
  A task with a vault block does not start until it has a token. With workload identity the client logs in
  to Vault itself; with the older integration the leader creates the token, so the leader's log has the
  detail.{{ with .error }} The error: {{ . }}{{ end }}
fix: |
  1. Read the task's events, and check Vault from this host:

      nomad alloc status ALLOC
      vault status

  2. Mend what the error names. If the task has already failed, replace it:

      nomad alloc stop ALLOC
links:
  - https://developer.hashicorp.com/nomad/docs/secure/vault/acl
