tests:
  - name: an old ciphertext
    log: |
      2024-03-01T10:00:00.000Z [ERROR] Code: 400. Errors: * ciphertext or signature version is disallowed by policy (too old)
      2024-03-01T10:00:05.000Z [ERROR] Code: 400. Errors: * ciphertext or signature version is disallowed by policy (too old)
    want: [{status: firing}]
  - name: one request
    log: |
      2024-03-01T10:00:00.000Z [ERROR] Code: 400. Errors: * ciphertext or signature version is disallowed by policy (too old)
    want: []
