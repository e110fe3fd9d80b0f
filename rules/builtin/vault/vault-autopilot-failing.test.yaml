tests:
  - name: it keeps failing
    log: |
      2024-03-01T10:00:00.000Z [ERROR] storage.raft.autopilot: Failed to reconcile current state with the desired state
      2024-03-01T10:00:30.000Z [ERROR] storage.raft.autopilot: Failed to reconcile current state with the desired state
      2024-03-01T10:01:00.000Z [ERROR] storage.raft.autopilot: Failed to reconcile current state with the desired state
      2024-03-01T10:01:30.000Z [ERROR] storage.raft.autopilot: Failed to reconcile current state with the desired state
      2024-03-01T10:02:00.000Z [ERROR] storage.raft.autopilot: Failed to reconcile current state with the desired state
    want: [{status: firing}]
  - name: 'once, after an election'
    log: |
      2024-03-01T10:00:00.000Z [ERROR] storage.raft.autopilot: Failed to reconcile current state with the desired state
    want: []
