tests:
  - name: a closed port
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server: Failed to confirm peer status for server (will retry).: server=s2 retry_interval=4s error="rpc error getting client: failed to get conn: dial tcp 10.0.0.2:8300: i/o timeout"
    want:
      - status: pending
        summary: 'The new Consul server cannot form a cluster, because its RPC to s2 fails: i/o timeout'
  - name: it goes on
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server: Failed to confirm peer status for server (will retry).: server=s2 retry_interval=4s error="rpc error getting client: failed to get conn: dial tcp 10.0.0.2:8300: i/o timeout"
      2024-03-01T10:00:20.000Z [ERROR] agent.server: Failed to confirm peer status for server (will retry).: server=s2 retry_interval=4s error="rpc error getting client: failed to get conn: dial tcp 10.0.0.2:8300: i/o timeout"
      2024-03-01T10:00:40.000Z [ERROR] agent.server: Failed to confirm peer status for server (will retry).: server=s2 retry_interval=4s error="rpc error getting client: failed to get conn: dial tcp 10.0.0.2:8300: i/o timeout"
      2024-03-01T10:01:00.000Z [ERROR] agent.server: Failed to confirm peer status for server (will retry).: server=s2 retry_interval=4s error="rpc error getting client: failed to get conn: dial tcp 10.0.0.2:8300: i/o timeout"
      2024-03-01T10:01:20.000Z [ERROR] agent.server: Failed to confirm peer status for server (will retry).: server=s2 retry_interval=4s error="rpc error getting client: failed to get conn: dial tcp 10.0.0.2:8300: i/o timeout"
    want: [{status: firing, count: 5}]
  - name: a server that answers at the next try
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server: Failed to confirm peer status for server (will retry).: server=s2 retry_interval=4s error="rpc error getting client: failed to get conn: dial tcp 10.0.0.2:8300: i/o timeout"
      2024-03-01T10:00:02.000Z [INFO]  agent.server: New leader elected: payload=s1
    want: []
