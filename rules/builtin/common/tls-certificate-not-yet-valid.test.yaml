tests:
  - name: a clock that is behind
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: RPC failed: error="x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is before 2024-03-01T10:05:00Z"
    want: [{status: firing}]
  - name: an expired one
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: RPC failed: error="x509: certificate has expired or is not yet valid: current time 2024-03-01T10:00:00Z is after 2024-02-01T10:05:00Z"
    want: []
