tests:
  - name: for over a minute
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.server_mgr: no servers available
      2024-03-01T10:00:30.000Z [WARN]  client.server_mgr: no servers available
      2024-03-01T10:01:00.000Z [WARN]  client.server_mgr: no servers available
      2024-03-01T10:01:30.000Z [WARN]  client.server_mgr: no servers available
      2024-03-01T10:02:00.000Z [WARN]  client.server_mgr: no servers available
    want: [{count: 5}]
  - name: a normal start
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.server_mgr: no servers available
      2024-03-01T10:00:30.000Z [WARN]  client.server_mgr: no servers available
      2024-03-01T10:01:00.000Z [WARN]  client.server_mgr: no servers available
      2024-03-01T10:01:30.000Z [INFO]  client: node registration complete
    want: []
  - name: an old client
    product: nomad
    log: |
      2017/03/01 10:00:00.000000 [ERR] client: registration failure: no servers
    want: [{status: pending}]
