tests:
  - name: one node
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad: plan for node rejected: node_id=7b20c4d1 reason="reserved port collision"
      2024-03-01T10:00:10.000Z [INFO]  nomad: plan for node rejected: node_id=7b20c4d1 reason="reserved port collision"
      2024-03-01T10:00:20.000Z [INFO]  nomad: plan for node rejected: node_id=7b20c4d1 reason="reserved port collision"
      2024-03-01T10:00:30.000Z [INFO]  nomad: plan for node rejected: node_id=7b20c4d1 reason="reserved port collision"
      2024-03-01T10:00:40.000Z [INFO]  nomad: plan for node rejected: node_id=7b20c4d1 reason="reserved port collision"
    want: [{count: 5}]
  - name: scattered races
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad: plan for node rejected: node_id=7b20c4d1 reason="reserved port collision"
      2024-03-01T10:00:10.000Z [INFO]  nomad: plan for node rejected: node_id=90fe11c3 reason="reserved port collision"
      2024-03-01T10:00:20.000Z [INFO]  nomad: plan for node rejected: node_id=a1c05e77 reason="reserved port collision"
      2024-03-01T10:00:30.000Z [INFO]  nomad: plan for node rejected: node_id=b66d2f08 reason="reserved port collision"
      2024-03-01T10:00:40.000Z [INFO]  nomad: plan for node rejected: node_id=c3e94a12 reason="reserved port collision"
    want: []
