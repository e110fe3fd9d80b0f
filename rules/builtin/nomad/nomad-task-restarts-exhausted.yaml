id: nomad-task-restarts-exhausted
severity: warning
match:
  product: nomad
  says: {contains: Exceeded allowed attempts, also_in: [reason, msg]}
group_by: [host, product, task]
collect: [alloc_id]
shows: task-given-up
summary: '{{ with .task }}Task {{ . }}{{ else }}A task{{ end }} on {{ .host }} failed until it ran out of restarts'
cause: |
  The task failed more often than its restart block allows. In mode "fail" the allocation has failed, and
  is replaced if the job may be rescheduled; in mode "delay" the task is down until the interval ends. The
  reason is in the task's own output, and in a service job even an exit with code 0 counts.
fix: |
  1. Read its exit codes and output:

      nomad alloc status {{ .alloc_id }}
      nomad alloc logs -stderr {{ .alloc_id }} {{ .task }}

  2. Correct the task, or go back to a version that worked:

      nomad job revert {{ .job_id }} <VERSION>

  `nomad job history` lists the versions.
links:
  - https://developer.hashicorp.com/nomad/docs/job-specification/restart
verified:
  recorded: [nomad 1.11.3]
  binary: [nomad 1.3.14, nomad 1.7.7, nomad 1.11.3]
