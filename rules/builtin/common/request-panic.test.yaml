tests:
  - name: an HTTP handler
    log: |
      2024-03-01T10:00:00.000Z [INFO]  http: panic serving 10.0.0.7:50112: runtime error: index out of range [1] with length 1
    want: [{status: firing}]
  - name: a crash
    log: |
      panic: close of closed channel

      goroutine 77 [running]:
      main.run()
    want: []
