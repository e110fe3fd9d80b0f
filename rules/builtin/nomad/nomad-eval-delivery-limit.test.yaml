tests:
  - name: a failed evaluation
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad: eval reached delivery limit, marking as failed: eval="<Eval 41d7 JobID: api>"
    want: [{count: 1}]
  - name: a change of leader
    log: |
      2024-03-01T10:00:00.000Z [ERROR] worker: failed to dequeue evaluation: error="eval broker disabled"
    want: []
