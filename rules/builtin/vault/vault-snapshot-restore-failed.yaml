id: vault-snapshot-restore-failed
severity: warning
match:
  product: vault
  says:
    contains:
      - could not verify hash file
      - raft snapshot restore failed
      - error while restoring raft snapshot
      - 'raft snapshot restore: failed to write snapshot'
      - Error installing the snapshot
      - 'incomplete snapshot, unable to read SHA256SUMS.sealed'
      - Error taking the snapshot
shows: resources-short
summary: Saving or restoring a Vault snapshot failed on {{ .host }}
cause: |
  A snapshot is signed with its cluster's seal, so one from another cluster is refused unless forced. An
  incomplete one comes from a failing seal, or a transfer cut short by a timeout or a size limit.
  {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Check the file, and talk to the active node directly. Forcing replaces all data, and the cluster then
  needs the original unseal keys or KMS key.

      {{ .process.command }} operator raft snapshot inspect FILE
      {{ .process.command }} operator raft snapshot restore -force FILE
