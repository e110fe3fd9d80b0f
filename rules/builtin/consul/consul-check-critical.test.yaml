tests:
  - name: failing for over a minute
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Check is now critical: check=service:web-1
      2024-03-01T10:00:30.000Z [WARN]  agent: Check is now critical: check=service:web-1
      2024-03-01T10:01:00.000Z [WARN]  agent: Check is now critical: check=service:web-1
      2024-03-01T10:01:30.000Z [WARN]  agent: Check is now critical: check=service:web-1
    want: [{severity: warning, count: 4}]
  - name: a service that is starting
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Check is now critical: check=service:web-1
      2024-03-01T10:00:10.000Z [WARN]  agent: Check is now critical: check=service:web-1
      2024-03-01T10:00:20.000Z [WARN]  agent: Check is now critical: check=service:web-1
    want: []
