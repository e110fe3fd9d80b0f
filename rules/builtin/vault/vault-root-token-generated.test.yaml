tests:
  - name: an attempt begins
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: root generation initialized: nonce=1a2b
    want: [{status: firing}]
  - name: 'the first token, at init'
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: root token generated
    want: []
