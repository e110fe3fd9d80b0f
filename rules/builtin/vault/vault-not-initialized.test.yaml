tests:
  - name: it stays empty
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: security barrier not initialized
      2024-03-01T10:00:30.000Z [INFO]  core: security barrier not initialized
      2024-03-01T10:01:00.000Z [INFO]  core: security barrier not initialized
      2024-03-01T10:01:30.000Z [INFO]  core: security barrier not initialized
      2024-03-01T10:02:00.000Z [INFO]  core: security barrier not initialized
      2024-03-01T10:02:30.000Z [INFO]  core: security barrier not initialized
      2024-03-01T10:03:00.000Z [INFO]  core: security barrier not initialized
      2024-03-01T10:03:30.000Z [INFO]  core: security barrier not initialized
      2024-03-01T10:04:00.000Z [INFO]  core: security barrier not initialized
    want: [{status: firing}]
  - name: a first start
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: security barrier not initialized
      2024-03-01T10:00:30.000Z [INFO]  core: security barrier initialized: shares=5 threshold=3
    want: []
