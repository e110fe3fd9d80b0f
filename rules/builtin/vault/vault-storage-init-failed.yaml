id: vault-storage-init-failed
severity: critical
match:
  product: vault
  any:
    - says:
        contains:
          - Error initializing storage of type
          - Error initializing HA storage of type
          - could not start clustered storage
    - all:
        - says: {contains: [vault_kv_store, vault_ha_locks]}
        - says: {contains: does not exist}
resolve:
  when: {is: vault-unsealed}
shows: storage-refusing
summary: Vault on {{ .host }} cannot open its storage and does not start
cause: |
  The storage stanza is wrong, or what it names cannot be opened. With Raft, the directory must exist and
  belong to Vault's user, and a timeout means that another process holds vault.db. A database, table or
  bucket must exist and be reachable.
fix: |
  Test the stanza as the service's user, mend what it reports, and start Vault again:

      sudo -u vault vault operator diagnose -config=/etc/vault.d/vault.hcl
links:
  - https://developer.hashicorp.com/vault/docs/configuration/storage
