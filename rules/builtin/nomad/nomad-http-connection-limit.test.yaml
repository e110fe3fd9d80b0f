tests:
  - name: repeated refusals
    log: |
      2024-03-01T10:00:00.000Z [WARN]  http: Too many concurrent connections: address=127.0.0.1:50112 limit=100
      2024-03-01T10:00:10.000Z [WARN]  http: Too many concurrent connections: address=127.0.0.1:50112 limit=100
      2024-03-01T10:00:20.000Z [WARN]  http: Too many concurrent connections: address=127.0.0.1:50112 limit=100
    want: [{count: 3}]
  - name: a single burst
    log: |
      2024-03-01T10:00:00.000Z [WARN]  http: Too many concurrent connections: address=127.0.0.1:50112 limit=100
    want: []
