tests:
  - name: rotation
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core.sched: root key rotation failed: error="failed to encrypt root key"
    want: [{count: 1}]
