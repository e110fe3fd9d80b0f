id: vault-sealed-after-start
severity: critical
match:
  product: vault
  text: {contains: [Vault server started!, OpenBao server started!]}
missing:
  within: 5m
  then:
    text:
      contains:
        - vault is unsealed
        - post-unseal setup
        - entering standby mode
        - not initialized
        - but none were found
        - dev mode is enabled
        - shutdown triggered
suppress:
  # Above INFO an unseal is not logged, and a journal can put an automatic one before the banner.
  - {after: {text: {contains: ['Log Level: warn', 'Log Level: err']}}, for: 1m}
  - {after: {text: {contains: vault is unsealed}}, for: 2s}
summary: Vault on {{ .host }} started and has not been unsealed
cause: |
  Vault always starts sealed, and answers 503 until enough key holders have unsealed it. It logs nothing
  while it waits. A sealed node does not vote either, so the cluster has one failure less to spare.
fix: |
  Confirm it, then have each key holder unseal this node. An auto-unseal seal stanza avoids the wait.

      vault status
      vault operator unseal
links:
  - https://developer.hashicorp.com/vault/docs/concepts/seal#unsealing
tests:
  - name: nobody unseals it
    log: |
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:10.000Z [INFO]  events: Starting event system
    advance: 6m
    want: [{status: firing}]
  - name: unsealed in time
    log: |
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:10.000Z [INFO]  events: Starting event system
      2024-03-01T10:00:20.000Z [INFO]  core: vault is unsealed
    advance: 6m
    want: []
  - name: a log level that hides the unseal
    log: |
      ==> Vault server configuration:
                     Log Level: warn
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:30.000Z [WARN]  storage.raft: heartbeat timeout reached, starting election: last-leader-addr=
    advance: 6m
    want: []
