tests:
  - name: for over a minute
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: failed to get conn: dial tcp 10.0.0.1:4647: i/o timeout"
      2024-03-01T10:00:30.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: failed to get conn: dial tcp 10.0.0.1:4647: i/o timeout"
      2024-03-01T10:01:00.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: failed to get conn: dial tcp 10.0.0.1:4647: i/o timeout"
      2024-03-01T10:01:30.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: failed to get conn: dial tcp 10.0.0.1:4647: i/o timeout"
      2024-03-01T10:02:00.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: failed to get conn: dial tcp 10.0.0.1:4647: i/o timeout"
      2024-03-01T10:02:30.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: failed to get conn: dial tcp 10.0.0.1:4647: i/o timeout"
      2024-03-01T10:03:00.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: failed to get conn: dial tcp 10.0.0.1:4647: i/o timeout"
    want: [{count: 7}]
  - name: a server restarts
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: failed to get conn: dial tcp 10.0.0.1:4647: i/o timeout"
      2024-03-01T10:00:30.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: failed to get conn: dial tcp 10.0.0.1:4647: i/o timeout"
      2024-03-01T10:01:00.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: failed to get conn: dial tcp 10.0.0.1:4647: i/o timeout"
    want: []
