tests:
  - name: it keeps failing
    log: |
      2024-03-01T10:00:00.000Z [ERROR] replication: encountered error, applying backoff: backoff=2s error="rpc error: code = Unavailable"
      2024-03-01T10:00:30.000Z [ERROR] replication: encountered error, applying backoff: backoff=2s error="rpc error: code = Unavailable"
      2024-03-01T10:01:00.000Z [ERROR] replication: encountered error, applying backoff: backoff=2s error="rpc error: code = Unavailable"
      2024-03-01T10:01:30.000Z [ERROR] replication: encountered error, applying backoff: backoff=2s error="rpc error: code = Unavailable"
      2024-03-01T10:02:00.000Z [ERROR] replication: encountered error, applying backoff: backoff=2s error="rpc error: code = Unavailable"
    want: [{status: firing}]
  - name: one failover of the primary
    log: |
      2024-03-01T10:00:00.000Z [ERROR] replication: encountered error, applying backoff: backoff=2s error="rpc error: code = Unavailable"
    want: []
