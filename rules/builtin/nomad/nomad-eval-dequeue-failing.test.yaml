tests:
  - name: for minutes
    product: nomad
    log: |
      2024-03-01T10:00:00.000Z [ERROR] worker: failed to dequeue evaluation: error="eval broker disabled"
      2024-03-01T10:01:00.000Z [ERROR] worker: failed to dequeue evaluation: error="eval broker disabled"
      2024-03-01T10:02:00.000Z [ERROR] worker: failed to dequeue evaluation: error="eval broker disabled"
      2024-03-01T10:03:00.000Z [ERROR] worker: failed to dequeue evaluation: error="eval broker disabled"
      2024-03-01T10:04:00.000Z [ERROR] worker: failed to dequeue evaluation: error="eval broker disabled"
    want: [{status: firing}]
  - name: a change of leader
    product: nomad
    log: |
      2024-03-01T10:00:00.000Z [ERROR] worker: failed to dequeue evaluation: error="eval broker disabled"
    want: []
