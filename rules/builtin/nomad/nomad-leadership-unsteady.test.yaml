tests:
  - name: lost and gained
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad: cluster leadership lost and gained leadership immediately.  Could indicate network issues, memory paging, or high CPU load.
    want: [{count: 1}]
  - name: leadership is handed over
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad: cluster leadership lost
    want: []
