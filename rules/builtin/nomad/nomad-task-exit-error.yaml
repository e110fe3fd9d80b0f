id: nomad-task-exit-error
severity: info
match:
  product: nomad
  says: {contains: 'Exit Code: ', regex: 'Exit Code: (?P<exit_code>[1-9]\d*)', also_in: msg}
  unless:
    says: {contains: ['Exit Code: 130', 'Exit Code: 137', 'Exit Code: 143'], also_in: msg}
group_by: [host, product, task]
collect: [alloc_id]
shows: task-unhealthy
summary: '{{ with .task }}Task {{ . }}{{ else }}A task{{ end }} on {{ .host }} exited with code {{ .exit_code }}'
cause: |
  The task's own process ended with an error, and its restart block decides what follows. By convention
  126 means that a command could not be run, 127 that it was not found, and 139 a segmentation fault.
fix: |
  Read its output:

      nomad alloc logs -stderr ALLOC {{ with .task }}{{ . }}{{ else }}TASK{{ end }}
links:
  - https://developer.hashicorp.com/nomad/docs/job-declare/failure/restart
