tests:
  - name: a new namespace
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core.invalidate-dispatch: fatal failure dispatching invalidation; restarting core: key=core/namespaces/1 err="error writing default key to storage: cannot write to readonly storage"
    want: [{status: firing}]
  - name: an entry with no cache
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core: no mechanism to invalidate cache for specified key: key=demo
    want: []
