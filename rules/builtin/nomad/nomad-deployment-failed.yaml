id: nomad-deployment-failed
severity: warning
match:
  product: nomad
  says:
    also_in: [msg, description]
    contains:
      - Failed due to progress deadline
      - Failed due to unhealthy allocations
      - Task not running for min_healthy_time
      - Task not running by healthy_deadline
      - Task not running by deadline
collect: [task, alloc_id]
shows: task-unhealthy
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
