id: vault-audit-setup-failed
severity: critical
match:
  product: vault
  says: {contains: [failed to create audit entry, failed to setup audit table]}
resolve:
  when: {is: vault-setup-complete}
shows: audit-failing
summary: >-
  Vault on {{ .host }} cannot open an audit device{{ with .path }}
  ({{ . }}){{ end }}{{ if not .error.kind }}{{ with .error.reason }}: {{ . }}{{ end }}{{ end }}
cause: |
  Audit devices are stored with the cluster's data, so every node needs the same path or socket, and this
  one lacks it. If no device opens, the node cannot become active, which looks like flapping leadership.
  {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  On every node, make the directory of the device's file, for the user that Vault runs as:

      namei -l {{ .error.path }}
      install -d -o {{ .process.unit }} -g {{ .process.unit }} <DIRECTORY>
links:
  - https://developer.hashicorp.com/vault/docs/audit
verified:
  binary: [vault 1.19.0, vault 1.21.4]
