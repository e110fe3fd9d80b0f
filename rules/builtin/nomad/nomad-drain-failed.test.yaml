tests:
  - name: the deadline passes
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.drain: self-drain exceeded deadline
    want: [{count: 1}]
  - name: a finished drain
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] client.drain: self-drain complete
    want: []
