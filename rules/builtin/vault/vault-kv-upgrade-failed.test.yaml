tests:
  - name: storage fails
    log: |
      2024-03-01T10:00:00.000Z [ERROR] secrets.kv.kv_1a2b: upgrading resulted in error: error="Unexpected response code: 500" progress=10/400
    want: [{status: firing}]
  - name: a stop
    log: |
      2024-03-01T10:00:00.000Z [ERROR] secrets.kv.kv_1a2b: upgrading resulted in error: error="context canceled"
    want: []
