id: vault-wrapping-token-invalid
severity: warning
match:
  product: vault
  says: {contains: [wrapping token is not valid or does not exist, unable to validate wrapping token creation path]}
resolve:
  when: {is: vault-agent-authenticated}
shows: vault-login-refused
summary: A wrapped secret on {{ .host }} could not be unwrapped
cause: |
  A wrapping token works once and for a short time. This one has expired, was already used, often by the
  same agent before a restart, or did not come from the expected path. If nothing of yours used it, it was
  intercepted.
fix: |
  Look for sys/wrapping/unwrap in the audit log, and revoke the secret if a stranger took it. Deliver a
  new one:

      {{ .process.command }} write -wrap-ttl=5m -f auth/approle/role/<ROLE>/secret-id
links:
  - https://developer.hashicorp.com/vault/docs/concepts/response-wrapping#response-wrapping-token-validation
verified:
  binary: [vault 1.19.0, vault 1.21.4]
