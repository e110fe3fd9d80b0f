id: nomad-deployment-failed
severity: warning
match:
  product: nomad
  text:
    contains:
      - Failed due to progress deadline
      - Failed due to unhealthy allocations
      - Task not running for min_healthy_time
      - Task not running by healthy_deadline
      - Task not running by deadline
collect: [task, alloc_id]
summary: A new Nomad allocation did not become healthy in time (seen on {{ .host }}){{ with .task }} ({{ . }}){{ end }}
cause: |
  Its tasks did not all run and pass their checks for min_healthy_time before the deadline. The deployment
  fails if no replacement does better. The job may then run a mix of versions, unless auto_revert is set.
fix: |
  1. Find the task or check that held it up:

      nomad job status JOB
      nomad alloc status ALLOC

  2. Mend it, or raise healthy_deadline and progress_deadline if it is only slow. To go back:

      nomad job revert JOB VERSION
links:
  - https://developer.hashicorp.com/nomad/docs/job-specification/update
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
