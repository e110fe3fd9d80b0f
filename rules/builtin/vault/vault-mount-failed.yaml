id: vault-mount-failed
severity: warning
match:
  product: vault
  says:
    contains:
      - failed to create mount entry
      - failed to create credential entry
      - skipping plugin-based mount entry
      - skipping plugin-based auth entry
      - skipping plugin-based credential entry
      - failed to initialize mount backend
      - failed to initialize auth backend
      - failed to mount entry
      - failed to load namespace after unseal
      - failed to mount auth entry
      - 'route entry found, but backend is nil'
      - skipping deprecated mount entry
      - skipping deprecated auth entry
      - mount entry associated with pending removal builtin
  unless: {is: shutdown-noise}
yields_to: [vault-standby-write-refused]
collect: [path]
shows: setup-failing
summary: >-
  Vault on {{ .host }} could not load a mount{{ with .path }}
  ({{ . }}){{ end }}{{ if not .error.kind }}{{ with .error.reason }}: {{ . }}{{ end }}{{ end }}
cause: |
  The engine or auth method behind this mount did not start. Its plugin is missing from this node or was
  removed from this release, or its stored configuration no longer works. Requests to it fail, and some
  releases refuse to unseal. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Install the plugin on every node or correct the mount's configuration, then reload it:

      {{ .process.command }} secrets list -detailed
      {{ .process.command }} plugin reload -mounts={{ .path }}
links:
  - https://developer.hashicorp.com/vault/docs/plugins/plugin-management
verified:
  binary: [vault 1.19.0, vault 1.21.4]
  source: [openbao/internal/vault/seal_manager.go, vault/auth.go]
