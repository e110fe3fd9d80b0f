id: vault-rollback-failing
severity: warning
match:
  product: vault
  says: {contains: error rolling back}
  unless:
    - is: shutdown-noise
    - says: {contains: Vault is sealed}
yields_to: [vault-standby-write-refused]
threshold: {count: 2, within: 3h}
collect: [path]
shows: vault-degraded
summary: The periodic job of a Vault mount keeps failing on {{ .host }}{{ with .path }} ({{ . }}){{ end }}
cause: |
  No data is being rolled back: this job does a mount's housekeeping, such as tidying, rotating keys and
  cleaning up half-made credentials. That work is left undone while it fails. {{- with .error }} The
  error: {{ . }}{{ end }}
fix: |
  Act on the inner error, which is usually the mount's connection, its credentials or its plugin:

      {{ .process.command }} read sys/mounts/PATH
      {{ .process.command }} plugin reload -mounts=PATH
