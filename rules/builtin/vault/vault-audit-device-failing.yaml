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
      - panic during logging
      - failed to set up audit logs on reload
      - error encountered reloading file audit device
  unless: {is: shutdown-noise}
extract:
  - says: {regex: '(?P<too_long>message too long)'}
  - says: {regex: '(?P<unhashable>cannot be hashed for audits)'}
  - says: {regex: '(?P<syslog>Unix syslog delivery error)'}
  - says: {regex: 'backend ''(?P<backend>[^'']+)'' failed'}
collect: [backend]
shows: audit-failing
summary: >-
  An audit device of Vault on {{ .host }}{{ with .backend }} ({{ . }}){{ end }} cannot be
  written{{ if not .error.kind }}{{ with .error.reason }}: {{ . }}{{ end }}{{ end }}
cause: |
  {{ if .too_long }}The entry is larger than syslog's socket accepts, so the same requests fail each time. Use
  a file device.{{ else if .unhashable }}Vault could not format this one response for any device, which is a
  bug in that release and no fault of the device.{{ else if .syslog }}The local syslog daemon is not running,
  or does not take the entry.{{ end }} This device is missing records. Vault serves requests only while
  another device works, or none is enabled. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Restore the file's directory, the socket or syslog, then have Vault reopen its files:

      {{ .process.command }} audit list -detailed
      {{ if eq .process.platform "systemd" }}systemctl reload {{ .process.unit }}{{ else }}kill -HUP {{ .pid }}{{ end }}
links:
  - https://developer.hashicorp.com/vault/docs/audit#enabling-multiple-devices
verified:
  binary: [vault 1.19.0, vault 1.21.4]
  source: [openbao/internal/vault/audit.go, openbao/internal/vault/audit_broker.go]
