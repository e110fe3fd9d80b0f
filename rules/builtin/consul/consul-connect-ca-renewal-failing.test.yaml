tests:
  - name: repeated failures
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.connect: error renewing intermediate certs: error="Permission denied"
      2024-03-01T10:01:00.000Z [ERROR] agent.server.connect: error renewing intermediate certs: error="Permission denied"
      2024-03-01T10:02:00.000Z [ERROR] agent.server.connect: error renewing intermediate certs: error="Permission denied"
    want: [{severity: warning, count: 3}]
  - name: one retry
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.connect: error renewing intermediate certs: error="Permission denied"
    want: []
