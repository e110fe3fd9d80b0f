id: vault-no-active-node
severity: critical
match:
  product: vault
  says: {contains: [local node not active but active cluster node not found, no active Vault instance found]}
  unless: {is: vault-joining-raft}
threshold: {count: 3, within: 2m, for: 1m}
resolve:
  when:
    says: {contains: ['acquired lock, enabling active operation', authentication successful]}
shows: no-active-node
summary: Vault has no active node to serve requests, as seen on {{ .host }}
cause: |
  The node that answered is an unsealed standby and knows of no active one. Raft has lost its quorum, the
  HA lock cannot be taken, or each node that takes it fails its set-up.
fix: |
  Check every node, and start and unseal voters until a majority is up. Recover with peers.json only if
  they are gone for good.

      {{ .process.command }} status -address=https://<NODE>:8200
links:
  - https://developer.hashicorp.com/vault/docs/concepts/integrated-storage#quorum-lost
verified:
  binary: [vault 1.19.0, vault 1.21.4]
