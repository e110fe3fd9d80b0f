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
summary: >-
  Vault on {{ .host }} cannot read its table of mounts{{ if not .error.kind }}{{ with .error.reason }}:
  {{ . }}{{ end }}{{ end }}
cause: |
  The list of secrets engines, auth methods or audit devices is one storage entry, and it could not be
  fetched or decoded. Storage is failing, or the entry was damaged by a partial copy or restore. No node
  can become active without it. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Check storage:

      {{ .process.command }} operator diagnose -config={{ .process.vault_config }}

  If it is sound, keep a copy of the data, and restore the latest good snapshot to a fresh cluster. That
  replaces all that the cluster holds, and loses what was written since the snapshot.

      {{ .process.command }} operator raft snapshot restore -force <FILE>
links:
  - https://developer.hashicorp.com/vault/docs/commands/operator/raft
verified:
  binary: [vault 1.19.0, vault 1.21.4]
