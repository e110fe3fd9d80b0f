tests:
  - name: a missing directory
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.sink.server: error returned by sink function, retrying: error="open /run/app/token.tmp: no such file or directory"
    want: [{status: firing}]
  - name: a written token
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.sink.file: token written: path=/run/app/token
    want: []
