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
  - name: a bootstrap entry that is refused
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server: failed to establish leadership: error="Failed to apply configuration entry \"service-router\" / \"web\": discovery chain \"web\" uses a protocol \"tcp\" that does not permit advanced routing or splitting behavior"
    want:
      - status: pending
        summary: 'Consul gives up leadership because the service-router entry web in config_entries.bootstrap is invalid: discovery chain "web" uses a protocol "tcp" that does not permit advanced routing or splitting behavior'
