id: vault-standby-write-refused
severity: warning
match:
  product: vault
  says: {contains: [cannot write to readonly storage, cannot write to storage during setup]}
threshold: {count: 3, within: 10m}
shows: vault-degraded
summary: Vault on {{ .host }} tries to write to storage that it may only read
cause: |
  A standby that serves reads, or a replication secondary, ran work that belongs on the active node. This
  is usually a bug in that release or in a plugin. The active node's own work is not affected.
  {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Confirm that this node is a standby and that another is active. Send the failing requests to the active
  node, and look for a fix in later releases.

      {{ .process.command }} status
