tests:
  - name: failing at every pass
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.autopilot: Failed to reconcile current state with the desired state
      2024-03-01T10:00:30.000Z [ERROR] agent.server.autopilot: Failed to reconcile current state with the desired state
      2024-03-01T10:01:00.000Z [ERROR] agent.server.autopilot: Failed to reconcile current state with the desired state
      2024-03-01T10:01:30.000Z [ERROR] agent.server.autopilot: Failed to reconcile current state with the desired state
    want: [{severity: warning, count: 4}]
  - name: once, as leadership moves
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.autopilot: Failed to reconcile current state with the desired state
    want: []
