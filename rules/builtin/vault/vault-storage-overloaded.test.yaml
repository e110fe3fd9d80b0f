tests:
  - name: a throttled table
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: failed to create token: error="ProvisionedThroughputExceededException: rate exceeded"
      2024-03-01T10:00:10.000Z [ERROR] core: failed to create token: error="ProvisionedThroughputExceededException: rate exceeded"
      2024-03-01T10:00:20.000Z [ERROR] core: failed to create token: error="ProvisionedThroughputExceededException: rate exceeded"
    want: [{status: firing}]
  - name: one throttled write
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: failed to create token: error="ProvisionedThroughputExceededException: rate exceeded"
    want: []
