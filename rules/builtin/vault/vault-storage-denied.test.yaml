tests:
  - name: a rotated password
    log: |
      2024-03-01T10:00:00.000Z [WARN]  storage migration check error: error="pq: password authentication failed for user vault"
    want: [{status: firing}]
  - name: an outage
    log: |
      2024-03-01T10:00:00.000Z [WARN]  storage migration check error: error="dial tcp 10.0.0.5:5432: connect: connection refused"
    want: []
