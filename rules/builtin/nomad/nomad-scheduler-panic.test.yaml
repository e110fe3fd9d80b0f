tests:
  - name: a recovered panic
    log: |
      2024-03-01T10:00:00.000Z [ERROR] worker.service_sched: processing eval panicked scheduler - please report this as a bug!: job_id=api error="runtime error: index out of range"
    want: [{count: 1}]
  - name: an ordinary error
    log: |
      2024-03-01T10:00:00.000Z [ERROR] worker: error invoking scheduler: error="failed to process evaluation: rpc error: EOF"
    want: []
