tests:
  - name: a caller that retries
    log: |
      2024-03-01T10:00:00.000Z [ERROR] http: request failed: method=GET path=/v1/jobs error="ACL token not found" code=403
      2024-03-01T10:00:10.000Z [ERROR] http: request failed: method=GET path=/v1/jobs error="ACL token not found" code=403
      2024-03-01T10:00:20.000Z [ERROR] http: request failed: method=GET path=/v1/jobs error="ACL token not found" code=403
      2024-03-01T10:00:30.000Z [ERROR] http: request failed: method=GET path=/v1/jobs error="ACL token not found" code=403
      2024-03-01T10:00:40.000Z [ERROR] http: request failed: method=GET path=/v1/jobs error="ACL token not found" code=403
    want: [{count: 5}]
  - name: one stale browser tab
    log: |
      2024-03-01T10:00:00.000Z [ERROR] http: request failed: method=GET path=/v1/jobs error="ACL token not found" code=403
    want: []
