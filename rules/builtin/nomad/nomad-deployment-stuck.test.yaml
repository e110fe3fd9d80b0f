tests:
  - name: for minutes
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.deployments_watcher: failed to auto promote deployment: deployment_id=d1 error="Task group web has 0/1 healthy allocations"
      2024-03-01T10:01:00.000Z [ERROR] nomad.deployments_watcher: failed to auto promote deployment: deployment_id=d1 error="Task group web has 0/1 healthy allocations"
      2024-03-01T10:02:00.000Z [ERROR] nomad.deployments_watcher: failed to auto promote deployment: deployment_id=d1 error="Task group web has 0/1 healthy allocations"
      2024-03-01T10:03:00.000Z [ERROR] nomad.deployments_watcher: failed to auto promote deployment: deployment_id=d1 error="Task group web has 0/1 healthy allocations"
      2024-03-01T10:04:00.000Z [ERROR] nomad.deployments_watcher: failed to auto promote deployment: deployment_id=d1 error="Task group web has 0/1 healthy allocations"
    want: [{status: firing}]
  - name: one early try
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.deployments_watcher: failed to auto promote deployment: deployment_id=d1 error="Task group web has 0/1 healthy allocations"
    want: []
