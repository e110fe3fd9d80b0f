tests:
  - name: a mount table at the limit
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: failed to persist mount table: error="put failed due to value being too large; got 1048700 bytes, max: 1048576 bytes"
    want: [{status: firing}]
  - name: another write error
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: failed to persist mount table: error="node is not the leader"
    want: []
