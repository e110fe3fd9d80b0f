tests:
  - name: a caller's error
    log: |
      Unexpected response code: 429 (Your IP is issuing too many concurrent connections, please rate limit your calls)
    want: [{severity: warning, count: 1}]
  - name: an ordinary request
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent.http: Request finished: method=GET url=/v1/kv/a from=127.0.0.1:41000
    want: []
