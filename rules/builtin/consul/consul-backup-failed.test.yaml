tests:
  - name: a cut transfer
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=GET url=/v1/snapshot from=10.0.0.9:41000 error="failed to stream snapshot: unexpected EOF"
    want: [{severity: warning, count: 1}]
  - name: a saved snapshot
    log: |
      Saved and verified snapshot to index 4120
    want: []
  - name: a restore through the API
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/snapshot from=10.0.0.9:41000 error="failed to restore snapshot: unexpected EOF"
    want: [{status: firing}]
