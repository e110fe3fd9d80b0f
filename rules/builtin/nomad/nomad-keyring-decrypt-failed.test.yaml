tests:
  - name: the KMS refuses
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.keyring: root key cannot be decrypted: error="AccessDeniedException"
    want: [{count: 1}]
  - name: another provider succeeded
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.keyring: root key cannot be decrypted by some KMS providers: error=timeout
    want: []
