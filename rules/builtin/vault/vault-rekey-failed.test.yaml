tests:
  - name: storage fails
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: failed to rekey barrier: error="failed to persist keyring: Unexpected response code: 500"
    want: [{status: firing}]
  - name: a rekey begins
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: rekey initialized: shares=5 threshold=3
    want: []
