tests:
  - name: denied at each retry
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: (view) vault.read(kv/shop): Code: 403. Errors: * permission denied (retry attempt 1 after "1s")
      2024-03-01T10:00:02.000Z [WARN]  agent: (view) vault.read(kv/shop): Code: 403. Errors: * permission denied (retry attempt 2 after "1s")
      2024-03-01T10:00:04.000Z [WARN]  agent: (view) vault.read(kv/shop): Code: 403. Errors: * permission denied (retry attempt 3 after "1s")
      2024-03-01T10:00:06.000Z [WARN]  agent: (view) vault.read(kv/shop): Code: 403. Errors: * permission denied (retry attempt 4 after "1s")
    want: [{collected: {dependency: [vault.read(kv/shop)]}}]
  - name: one retry
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: (view) vault.read(kv/shop): Code: 403. Errors: * permission denied (retry attempt 1 after "1s")
    want: []
