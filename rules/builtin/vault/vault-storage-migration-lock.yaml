id: vault-storage-migration-lock
severity: critical
match:
  product: vault
  text: {contains: Storage migration in progress}
resolve:
  when:
    text: {contains: vault is unsealed}
explains: [service-crash-loop, service-exited]
summary: Vault on {{ .host }} will not start while its storage is marked as being migrated
cause: |
  vault operator migrate locks the source storage while it copies. The copy is still running, or was
  interrupted and left the lock.
fix: |
  If no migration is running, clear the lock:

      vault operator migrate -config=migrate.hcl -reset
links:
  - https://developer.hashicorp.com/vault/docs/commands/operator/migrate
tests:
  - name: the lock is set
    log: |
      ERROR! Storage migration in progress (started: 2024-03-01T09:00:00Z). Server startup is prevented until the migration completes.
    want: [{status: firing}]
  - name: the check itself fails
    log: |
      2024-03-01T10:00:00.000Z [WARN]  storage migration check error: error="i/o timeout"
    want: []
