tests:
  - name: a task event, and the status of the deployment
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Alloc Unhealthy" msg="Task not running for min_healthy_time of 10s by healthy_deadline of 5m0s"
      2024-03-01T10:00:10.000Z [DEBUG] nomad.deployments_watcher: deadline hit: description="Failed due to progress deadline"
    want: [{count: 2}]
  - name: a successful deployment
    log: |
      Description = Deployment completed successfully
    want: []
