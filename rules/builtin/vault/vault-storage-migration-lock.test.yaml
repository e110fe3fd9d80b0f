tests:
  - name: the lock is set
    log: |
      ERROR! Storage migration in progress (started: 2024-03-01T09:00:00Z). Server startup is prevented until the migration completes.
    want: [{status: firing}]
  - name: the check itself fails
    log: |
      2024-03-01T10:00:00.000Z [WARN]  storage migration check error: error="i/o timeout"
    want: []
