tests:
  - name: a missing mount
    log: |
      2024-03-01T10:00:00.000Z [WARN]  (view) vault.read(kv/app): Code: 404. Errors: * no handler for route "kv/app". route entry not found.
      2024-03-01T10:00:10.000Z [WARN]  (view) vault.read(kv/app): Code: 404. Errors: * no handler for route "kv/app". route entry not found.
      2024-03-01T10:00:20.000Z [WARN]  (view) vault.read(kv/app): Code: 404. Errors: * no handler for route "kv/app". route entry not found.
    want: [{status: firing}]
  - name: one mistyped path
    log: |
      Error reading kv/app: Code: 404. Errors: * no handler for route "kv/app". route entry not found.
    want: []
