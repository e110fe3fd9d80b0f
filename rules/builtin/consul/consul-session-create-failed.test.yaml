tests:
  - name: a node marked failed
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/session/create from=10.0.0.9:41000 error="Check 'serfHealth' is in critical state"
      2024-03-01T10:00:30.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/session/create from=10.0.0.9:41000 error="Check 'serfHealth' is in critical state"
      2024-03-01T10:01:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/session/create from=10.0.0.9:41000 error="Check 'serfHealth' is in critical state"
    want: [{severity: warning, count: 3}]
  - name: before the first sync
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/session/create from=10.0.0.9:41000 error="Missing node registration"
      2024-03-01T10:00:01.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/session/create from=10.0.0.9:41000 error="Missing node registration"
      2024-03-01T10:00:02.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/session/create from=10.0.0.9:41000 error="Missing node registration"
    want: []
