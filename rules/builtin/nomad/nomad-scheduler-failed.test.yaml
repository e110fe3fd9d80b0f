tests:
  - name: a server that lags
    log: |
      2024-03-01T10:00:00.000Z [ERROR] worker: error waiting for Raft index: error="timed out after 5s waiting for index=88213" index=88213
      2024-03-01T10:00:10.000Z [ERROR] worker: error waiting for Raft index: error="timed out after 5s waiting for index=88213" index=88213
      2024-03-01T10:00:20.000Z [ERROR] worker: error waiting for Raft index: error="timed out after 5s waiting for index=88213" index=88213
      2024-03-01T10:00:30.000Z [ERROR] worker: error waiting for Raft index: error="timed out after 5s waiting for index=88213" index=88213
      2024-03-01T10:00:40.000Z [ERROR] worker: error waiting for Raft index: error="timed out after 5s waiting for index=88213" index=88213
    want: [{count: 5}]
  - name: one timeout
    log: |
      2024-03-01T10:00:00.000Z [ERROR] worker: error waiting for Raft index: error="timed out after 5s waiting for index=88213" index=88213
    want: []
