id: nomad-task-exit-error
severity: info
match:
  product: nomad
  text: {contains: 'Exit Code: ', regex: 'Exit Code: (?P<exit_code>[1-9]\d*)'}
  unless:
    text: {contains: ['Exit Code: 130', 'Exit Code: 137', 'Exit Code: 143']}
group_by: [host, product, task]
collect: [alloc_id]
summary: '{{ with .task }}Task {{ . }}{{ else }}A task{{ end }} on {{ .host }} exited with code {{ .exit_code }}'
cause: |
  The task's own process ended with an error, and its restart block decides what follows. By convention
  126 means that a command could not be run, 127 that it was not found, and 139 a segmentation fault.
fix: |
  Read its output:

      nomad alloc logs -stderr ALLOC {{ with .task }}{{ . }}{{ else }}TASK{{ end }}
links:
  - https://developer.hashicorp.com/nomad/docs/job-declare/failure/restart
tests:
  - name: an error
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Terminated" msg="Exit Code: 1"
    want: [{count: 1}]
  - name: a success, and a requested stop
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Terminated" msg="Exit Code: 0"
      2024-03-01T10:00:10.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Terminated" msg="Exit Code: 130, Signal: 2"
    want: []
