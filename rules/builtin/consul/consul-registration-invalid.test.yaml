tests:
  - name: a program that retries
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/agent/service/register from=10.0.0.9:41000 error="Invalid check: TTL must be > 0 for TTL checks"
      2024-03-01T10:00:10.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/agent/service/register from=10.0.0.9:41000 error="Invalid check: TTL must be > 0 for TTL checks"
    want: [{severity: warning, count: 2}]
  - name: one mistake
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/agent/service/register from=10.0.0.9:41000 error="Invalid check: TTL must be > 0 for TTL checks"
    want: []
