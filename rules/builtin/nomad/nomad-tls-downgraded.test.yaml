tests:
  - name: reload
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: downgrading agent's existing TLS configuration to plaintext
    want: [{count: 1}]
  - name: TLS is turned on
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: upgrading agent's plaintext configuration to TLS
    want: []
