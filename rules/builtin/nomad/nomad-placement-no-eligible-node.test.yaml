tests:
  - name: output of nomad job status
    log: |
      * Constraint "missing drivers": 3 nodes excluded by filter
    want: [{count: 1}]
  - name: nodes that are full
    log: |
      * Resources exhausted on 3 nodes
    want: []
