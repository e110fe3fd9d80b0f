tests:
  - name: rotation
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core.sched: root key rotation failed: error="failed to encrypt root key"
    want: [{count: 1}]
  - name: the keyring is ready
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad.keyring: initialized keyring: id=7f3a
    want: []
