tests:
  - name: two misses
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Check missed TTL, is now critical: check=service:worker-1
      2024-03-01T10:01:00.000Z [WARN]  agent: Check missed TTL, is now critical: check=service:worker-1
    want: [{severity: warning, count: 2}]
  - name: one miss, as a service restarts
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Check missed TTL, is now critical: check=service:worker-1
    want: []
