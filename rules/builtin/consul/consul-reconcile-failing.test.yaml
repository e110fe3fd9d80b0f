tests:
  - name: a duplicate address
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server: failed to reconcile member: member=consul-3 error="found duplicate address in configuration: 10.0.0.3:8300"
      2024-03-01T10:01:00.000Z [ERROR] agent.server: failed to reconcile member: member=consul-3 error="found duplicate address in configuration: 10.0.0.3:8300"
      2024-03-01T10:02:00.000Z [ERROR] agent.server: failed to reconcile member: member=consul-3 error="found duplicate address in configuration: 10.0.0.3:8300"
    want: [{severity: warning, count: 3}]
  - name: leadership moved
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server: failed to reconcile member: member=consul-3 error="leadership lost while committing log"
      2024-03-01T10:01:00.000Z [ERROR] agent.server: failed to reconcile member: member=consul-3 error="leadership lost while committing log"
      2024-03-01T10:02:00.000Z [ERROR] agent.server: failed to reconcile member: member=consul-3 error="leadership lost while committing log"
    want: []
