tests:
  - name: a deleted token
    log: |
      2024-03-01T10:00:00.000Z [WARN]  consul.sync: failed to update services in Consul: error="Unexpected response code: 403 (ACL not found)"
      2024-03-01T10:00:10.000Z [ERROR] consul.sync: still unable to update services in Consul: failures=10 error="Unexpected response code: 403 (ACL not found)"
    want: [{count: 2}]
  - name: one failure, then success
    log: |
      2024-03-01T10:00:00.000Z [WARN]  consul.sync: failed to update services in Consul: error="Unexpected response code: 403 (ACL not found)"
      2024-03-01T10:00:10.000Z [INFO]  consul.sync: successfully updated services in Consul
    want: []
