tests:
  - name: failing at every attempt
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server: failed to establish leadership: error="error generating CA root: timeout"
      2024-03-01T10:00:30.000Z [ERROR] agent.server: failed to establish leadership: error="error generating CA root: timeout"
      2024-03-01T10:01:00.000Z [ERROR] agent.server: failed to establish leadership: error="error generating CA root: timeout"
    want: [{severity: critical, count: 3}]
  - name: the first moment after an election
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=GET url=/v1/kv/a?consistent from=10.0.0.9:41000 error="Not ready to serve consistent reads"
      2024-03-01T10:00:01.000Z [ERROR] agent.http: Request error: method=GET url=/v1/kv/a?consistent from=10.0.0.9:41000 error="Not ready to serve consistent reads"
      2024-03-01T10:00:02.000Z [ERROR] agent.http: Request error: method=GET url=/v1/kv/a?consistent from=10.0.0.9:41000 error="Not ready to serve consistent reads"
    want: []
