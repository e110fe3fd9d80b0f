id: vault-not-initialized
severity: warning
match:
  product: vault
  says:
    contains:
      - 'stored unseal keys are supported, but none were found'
      - security barrier not initialized
      - 'seal configuration missing, not initialized'
      - Vault is not initialized
      - server is not yet initialized
threshold: {count: 3, within: 2m, for: 3m}
suppress:
  after: {says: {contains: snapshot network transfer progress}}
  for: 1m
resolve:
  when:
    says:
      contains:
        - vault is unsealed
        - security barrier initialized
        - successfully joined the raft cluster
        - post-unseal setup starting
shows: unseal-failing
summary: Vault on {{ .host }} finds its storage empty and is not serving
cause: |
  The storage that this node reads holds no initialised Vault. On a new cluster nobody has run init. On an
  existing one the node has not joined, or has the wrong volume, path or bucket.
fix: |
  Check the storage stanza and the mounted volume first. Join an existing cluster:

      {{ .process.command }} operator raft join https://ACTIVE:8200

  Only for a new cluster, and on one node only:

      {{ .process.command }} operator init
links:
  - https://developer.hashicorp.com/vault/docs/concepts/integrated-storage#joining-nodes
