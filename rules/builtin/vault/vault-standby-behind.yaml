id: vault-standby-behind
severity: warning
match:
  product: vault
  says: {contains: required index state not present}
threshold: {count: 3, within: 5m, for: 1m}
summary: A Vault standby has not caught up with the writes that a client on {{ .host }} depends on
cause: |
  The node answers 412 to a token or a read that is newer than its own copy of the data. That passes in
  moments unless replication to it lags, or the token is from before a restore.
fix: |
  Compare the nodes' last indexes, and send the client to the active node meanwhile:

      {{ .process.command }} operator raft autopilot state
links:
  - https://developer.hashicorp.com/vault/docs/enterprise/replication
verified:
  binary: [vault 1.19.0, vault 1.21.4]
