tests:
  - name: the lock goes
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core: leadership lost, stopping active operation
    want: [{status: firing}]
  - name: a requested step-down
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core: stepping down from active operation to standby
    want: []
