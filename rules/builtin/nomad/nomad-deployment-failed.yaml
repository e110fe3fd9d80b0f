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
extract:
  - text: {regex: '(?P<outcome>Failed due to (?:progress deadline|unhealthy allocations)|Task not running (?:for|by) \w+)'}
collect: [task, alloc_id]
shows: task-unhealthy
summary: >-
  A new Nomad allocation on {{ .host }} did not become healthy in time{{ with .task }}
  ({{ . }}){{ end }}{{ with .outcome }}: {{ . }}{{ end }}
cause: |
  Its tasks did not all run and pass their checks for min_healthy_time before the deadline. The deployment
  fails if no replacement does better. The job may then run a mix of versions, unless auto_revert is set.
fix: |
  1. Find the task or check that held it up:

      nomad job status {{ .job_id }}
      nomad alloc status {{ .alloc_id }}

  2. Mend it, or raise healthy_deadline and progress_deadline if it is only slow. To go back:

      nomad job revert {{ .job_id }} <VERSION>

  `nomad job history` lists the versions.
links:
  - https://developer.hashicorp.com/nomad/docs/job-specification/update
verified:
  binary: [nomad 1.3.14, nomad 1.7.7, nomad 1.11.3]
  source: [client/alloc_runner_health_watcher.go at 0.8.7]
