tests:
  - name: a lock taken with a dead session
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/kv/app/leader from=10.0.0.9:41000 error="invalid session "5f0e2c1a-93b7-4d6e-8a20-7c1d2e3f4a5b""
      2024-03-01T10:01:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/kv/app/leader from=10.0.0.9:41000 error="invalid session "5f0e2c1a-93b7-4d6e-8a20-7c1d2e3f4a5b""
      2024-03-01T10:02:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/kv/app/leader from=10.0.0.9:41000 error="invalid session "5f0e2c1a-93b7-4d6e-8a20-7c1d2e3f4a5b""
    want: [{severity: warning, count: 3}]
  - name: one failover
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.kvs: Rejecting lock of key due to lock-delay: key=app/leader
      2024-03-01T10:00:05.000Z [WARN]  agent.server.kvs: Rejecting lock of key due to lock-delay: key=app/leader
      2024-03-01T10:00:10.000Z [WARN]  agent.server.kvs: Rejecting lock of key due to lock-delay: key=app/leader
    want: []
