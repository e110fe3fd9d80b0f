tests:
  - name: a name that does not resolve
    log: |
      2024-03-01T10:00:00.000Z [ERROR] consul-dataplane.server-connection-manager: connection error: error="failed to discover Consul server addresses: no such host"
      2024-03-01T10:01:00.000Z [ERROR] consul-dataplane.server-connection-manager: connection error: error="failed to discover Consul server addresses: no such host"
      2024-03-01T10:02:00.000Z [ERROR] consul-dataplane.server-connection-manager: connection error: error="failed to discover Consul server addresses: no such host"
    want: [{severity: warning, count: 3}]
  - name: one server restarts
    log: |
      2024-03-01T10:00:00.000Z [ERROR] consul-dataplane.server-connection-manager: connection error: error="failed to discover Consul server addresses: no such host"
    want: []
