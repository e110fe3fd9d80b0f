tests:
  - name: output of nomad job status
    log: |
      * Dimension "memory" exhausted on 3 nodes
    want: [{count: 1}]
  - name: nodes that do not qualify
    log: |
      * Constraint "missing drivers": 3 nodes excluded by filter
    want: []
