tests:
  - name: an invalid check
    log: |
      2024-03-01T10:00:00.000Z [WARN]  consul.sync: failed to update services in Consul: error="Unexpected response code: 400 (Invalid check: TTL must be > 0 for TTL checks)"
      2024-03-01T10:00:10.000Z [ERROR] consul.sync: still unable to update services in Consul: failures=10 error="Unexpected response code: 400 (Invalid check: TTL must be > 0 for TTL checks)"
    want: [{count: 2}]
  - name: one failure
    log: |
      2024-03-01T10:00:00.000Z [WARN]  consul.sync: failed to update services in Consul: error="Unexpected response code: 400 (Invalid check: TTL must be > 0 for TTL checks)"
    want: []
