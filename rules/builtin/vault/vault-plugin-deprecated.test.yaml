tests:
  - name: a deprecated engine
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core: mounting deprecated builtin: name=ad type=secret path=ad/
    want: [{status: firing}]
  - name: a supported engine
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: successfully mounted: type=kv path=kv/
    want: []
