id: vault-audit-failing
severity: critical
match:
  product: vault
  says:
    contains:
      - failed to audit request
      - failed to audit response
      - no audit backend succeeded
      - event not processed by enough
  unless: {is: shutdown-noise}
threshold: {count: 4, within: 2m}
shows: audit-failing
summary: Vault on {{ .host }} is refusing requests because it cannot write its audit log
cause: |
  Vault answers a request only after at least one audit device has recorded it, and none could. The file's
  disk is full, the socket or syslog is down, or an entry is larger than syslog accepts.
  {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Free the disk or restore the receiver, then have Vault reopen its files. Afterwards add a second device,
  so that one can fail.

      df -h /var/log/vault
      systemctl reload vault
      {{ .process.command }} audit enable -path=spare file file_path=/OTHER_DISK/audit.log
links:
  - https://developer.hashicorp.com/vault/docs/audit#blocked-audit-devices
