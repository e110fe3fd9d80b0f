tests:
  - name: a closed port
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server: Failed to confirm peer status for server (will retry).: server=s2 retry_interval=4s error="rpc error getting client: failed to get conn: dial tcp 10.0.0.2:8300: i/o timeout"
    want:
      - status: pending
        summary: 'The new Consul server cannot form a cluster, because its RPC to s2 fails: i/o timeout'
