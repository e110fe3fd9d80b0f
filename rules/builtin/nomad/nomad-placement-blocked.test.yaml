tests:
  - name: a blocked evaluation
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] worker.service_sched: failed to place all allocations, blocked eval created: job_id=api namespace=default
    want: [{count: 1}]
  - name: a finished evaluation
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] worker.service_sched: setting eval status: job_id=api status=complete
    want: []
