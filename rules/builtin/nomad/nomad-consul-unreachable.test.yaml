tests:
  - name: the agent stays down
    log: |
      2024-03-01T10:00:00.000Z [WARN]  consul.sync: failed to update services in Consul: error="failed to query Consul services: dial tcp 127.0.0.1:8500: connect: connection refused"
      2024-03-01T10:00:10.000Z [ERROR] consul.sync: still unable to update services in Consul: failures=10 error="failed to query Consul services: dial tcp 127.0.0.1:8500: connect: connection refused"
    want: [{count: 2}]
  - name: the agent restarts
    log: |
      2024-03-01T10:00:00.000Z [WARN]  consul.sync: failed to update services in Consul: error="failed to query Consul services: dial tcp 127.0.0.1:8500: connect: connection refused"
      2024-03-01T10:00:10.000Z [INFO]  consul.sync: successfully updated services in Consul
    want: []
