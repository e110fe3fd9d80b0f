id: vault-audit-device-failing
severity: warning
match:
  product: vault
  says:
    contains:
      - backend failed to log request
      - backend failed to log response
      - 'failed to log request:'
      - 'failed to log response:'
      - new audit backend failed test
      - audit backend failed test message
      - enable audit mount failed
      - error encountered reloading file audit device
  unless: {is: shutdown-noise}
collect: [backend]
shows: audit-failing
summary: An audit device of Vault on {{ .host }} cannot be written{{ with .backend }} ({{ . }}){{ end }}
cause: |
  This device is missing records. Vault serves requests only while another device works, or none is
  enabled. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Restore the file's directory, the socket or syslog, then have Vault reopen its files:

      {{ .process.command }} audit list -detailed
      systemctl reload vault
links:
  - https://developer.hashicorp.com/vault/docs/audit#enabling-multiple-devices
