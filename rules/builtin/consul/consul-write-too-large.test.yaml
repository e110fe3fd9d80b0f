tests:
  - name: a large value
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/kv/state from=10.0.0.9:41000 error="Request body(700000 bytes) too large, max size: 524288 bytes"
    want: [{severity: warning, count: 1}]
  - name: a truncated DNS answer
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent.dns: response too large, truncated
    want: []
