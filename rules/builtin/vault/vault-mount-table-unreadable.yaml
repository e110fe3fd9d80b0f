id: vault-mount-table-unreadable
severity: critical
match:
  product: vault
  says:
    contains:
      - failed to decompress and/or decode the
      - failed to read mount table
      - failed to read auth table
      - failed to read local mount table
      - failed to read local auth table
      - failed to decode audit table
      - failed to read audit table
  unless: {is: shutdown-noise}
resolve:
  when: {is: vault-setup-complete}
shows: data-damaged
summary: Vault on {{ .host }} cannot read its table of mounts
cause: |
  The list of secrets engines, auth methods or audit devices is one storage entry, and it could not be
  fetched or decoded. Storage is failing, or the entry was damaged by a partial copy or restore. No node
  can become active without it. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Check storage. If it is sound, keep a copy of the data, and restore the latest good snapshot to a fresh
  cluster:

      {{ .process.command }} operator diagnose -config=/etc/vault.d/vault.hcl
      {{ .process.command }} operator raft snapshot restore -force FILE
