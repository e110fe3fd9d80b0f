tests:
  - name: over the threshold
    log: |
      2024-03-01T10:00:00.000Z [WARN]  expiration: lease count exceeds warning lease threshold: have=301000 threshold=256000
    want: [{status: firing}]
  - name: leases are restored
    log: |
      2024-03-01T10:00:00.000Z [INFO]  expiration: lease restore complete
    want: []
