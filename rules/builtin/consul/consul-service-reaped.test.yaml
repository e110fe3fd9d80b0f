tests:
  - name: a check that stayed critical
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: Check for service has been critical for too long; deregistered service: service=billing-1
    want: [{status: firing}]
  - name: an ordinary removal
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: Deregistered service: service=billing-1
    want: []
