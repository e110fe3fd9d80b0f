tests:
  - name: one of two
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.keyring: root key cannot be decrypted by some KMS providers: key_id=7f3a
    want: [{count: 1}]
  - name: the keyring is ready
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad.keyring: initialized keyring: id=7f3a
    want: []
