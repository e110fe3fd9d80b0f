id: vault-sealed
severity: warning
match:
  product: vault
  text: {contains: [marked as sealed, vault is sealed]}
  message: {regex: '(^|core: )(marked as sealed|vault is sealed)\s*$'}
missing:
  within: 5m
  then:
    text:
      contains:
        - vault is unsealed
        - post-unseal setup
        - server started!
        - shutdown triggered
        - shutting down consul backend
suppress:
  after:
    any:
      - text: {contains: [Vault shutdown tri, OpenBao shutdown tri, shutting down consul backend]}
      - {program: systemd, level: {exists: false}, message: {prefix: Stopping}}
  # A node with many leases takes minutes to stop.
  for: 30m
  until: {text: {contains: vault is unsealed}}
summary: Vault on {{ .host }} was sealed and has not come back
cause: |
  The node sealed with no shutdown request in this log. Someone ran vault operator seal, or Vault sealed
  itself after an error that the lines just before give. A log_file lacks the shutdown banner, so there a
  node that was left stopped looks the same, unless it registers in Consul.
fix: |
  Look for sys/seal in the audit log, since sealing can be a deliberate answer to an intrusion. Otherwise
  unseal it:

      vault status
      vault operator unseal
links:
  - https://developer.hashicorp.com/vault/docs/concepts/seal#sealing
tests:
  - name: sealed while running
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: marked as sealed
      2024-03-01T10:00:10.000Z [INFO]  core: vault is sealed
    advance: 6m
    want: [{status: firing}]
  - name: a requested stop
    log: |
      ==> Vault shutdown triggered
      2024-03-01T10:00:10.000Z [INFO]  core: marked as sealed
      2024-03-01T10:00:20.000Z [INFO]  core: vault is sealed
    advance: 6m
    want: []
  - name: a slow stop
    log: |
      ==> Vault shutdown triggered
      2024-03-01T10:00:00.000Z [INFO]  core: marked as sealed
      2024-03-01T10:04:00.000Z [INFO]  core: vault is sealed
    advance: 1h
    want: []
  - name: sealed and then stopped
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: marked as sealed
      2024-03-01T10:00:00.000Z [INFO]  core: vault is sealed
      2024-03-01T10:00:01+0000 local vault[7]: ==> Vault shutdown triggered
    advance: 1h
    want: []
  - name: a stop in a log_file, with Consul
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: marked as sealed
      2024-03-01T10:00:01.000Z [INFO]  core: vault is sealed
      2024-03-01T10:00:01.000Z [INFO]  service_registration.consul: shutting down consul backend
    advance: 1h
    want: []
