id: vault-clock-skew
severity: warning
match:
  product: vault
  says:
    contains:
      - 'Signature expired:'
      - Signature not yet current
      - RequestTimeTooSkewed
      - token not yet valid
      - token is not valid yet
      - token issued in the future
      - timestamp from log to load is in the future
summary: The clock on {{ .host }} disagrees with a system that Vault works with
cause: |
  A signed request or token was refused as too old, or as coming from the future. One side's clock is off,
  often after a virtual machine was paused or time sync stopped. Leases also end at the wrong time on such
  a server.
fix: |
  Check the time here and on the other side, and restore time sync:

      timedatectl status
      chronyc tracking
links:
  - https://developer.hashicorp.com/vault/docs/auth/jwt
verified:
  binary: [vault 1.19.0, vault 1.21.4]
  # These only pass on another service's answer. Its wording was not checked against that service.
  source: [builtin/credential/aws/path_login.go]
