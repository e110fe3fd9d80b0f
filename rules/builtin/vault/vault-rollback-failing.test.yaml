tests:
  - name: each run fails
    log: |
      2024-03-01T10:00:00.000Z [ERROR] rollback: error rolling back: path=aws/ error="i/o timeout"
      2024-03-01T10:00:10.000Z [ERROR] rollback: error rolling back: path=aws/ error="i/o timeout"
    want: [{status: firing}]
  - name: the routine pass
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] rollback: attempting rollback: path=aws/
      2024-03-01T10:00:10.000Z [DEBUG] rollback: attempting rollback: path=aws/
    want: []
