id: vault-agent-auth-failing
severity: warning
match:
  product: vault
  says:
    contains:
      - error authenticating
      - error getting path or data from method
      - error creating client for authentication call
      - authentication returned nil auth info
  unless: {is: shutdown-noise}
threshold: {count: 3, within: 15m}
resolve:
  when: {is: vault-agent-authenticated}
shows: vault-login-failing
summary: Vault Agent on {{ .host }} cannot log in, so its secrets will go stale
cause: |
  Auto-auth keeps failing and backs off further each time. A network error means that Vault's address is
  wrong or unreachable; a 400 or 403 means that the role, mount path, namespace or credential is.
  Templates and sinks get nothing new until it succeeds. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Check the address from this host, then compare the auto_auth block with the role. The server's audit log
  gives the reason for a refusal.

      {{ .process.command }} status -address=ADDRESS
      {{ .process.command }} read auth/MOUNT/role/ROLE
links:
  - https://developer.hashicorp.com/vault/docs/agent-and-proxy/autoauth
