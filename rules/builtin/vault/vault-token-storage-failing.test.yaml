tests:
  - name: writes time out
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: failed to create token: error="failed to persist accessor index entry: context deadline exceeded"
      2024-03-01T10:00:10.000Z [ERROR] core: failed to create token: error="failed to persist accessor index entry: context deadline exceeded"
      2024-03-01T10:00:20.000Z [ERROR] core: failed to create token: error="failed to persist accessor index entry: context deadline exceeded"
    want: [{status: firing}]
  - name: clients that hang up
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: failed to create token: error="context canceled"
      2024-03-01T10:00:10.000Z [ERROR] core: failed to create token: error="context canceled"
      2024-03-01T10:00:20.000Z [ERROR] core: failed to create token: error="context canceled"
    want: []
