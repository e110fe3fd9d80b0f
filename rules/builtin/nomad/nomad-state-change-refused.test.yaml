tests:
  - name: for minutes
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.fsm: UpsertJob failed: error="job web is in nonexistent namespace shop"
      2024-03-01T10:01:00.000Z [ERROR] nomad.fsm: UpsertJob failed: error="job web is in nonexistent namespace shop"
      2024-03-01T10:02:00.000Z [ERROR] nomad.fsm: UpsertJob failed: error="job web is in nonexistent namespace shop"
      2024-03-01T10:03:00.000Z [ERROR] nomad.fsm: UpsertJob failed: error="job web is in nonexistent namespace shop"
      2024-03-01T10:04:00.000Z [ERROR] nomad.fsm: UpsertJob failed: error="job web is in nonexistent namespace shop"
    want: [{status: firing}]
  - name: one refusal
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.fsm: UpsertJob failed: error="job web is in nonexistent namespace shop"
    want: []
