id: vault-audit-setup-failed
severity: critical
match:
  product: vault
  says: {contains: [failed to create audit entry, failed to setup audit table]}
resolve:
  when: {is: vault-setup-complete}
shows: audit-failing
summary: Vault on {{ .host }} cannot open an audit device{{ with .path }} ({{ . }}){{ end }}
cause: |
  Audit devices are stored with the cluster's data, so every node needs the same path or socket, and this
  one lacks it. If no device opens, the node cannot become active, which looks like flapping leadership.
  {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Create the path that the error names, on every node, for Vault's user:

      install -d -o vault -g vault /var/log/vault
links:
  - https://developer.hashicorp.com/vault/docs/audit
