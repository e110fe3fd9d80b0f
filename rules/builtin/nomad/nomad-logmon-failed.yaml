id: nomad-logmon-failed
severity: warning
match:
  product: nomad
  any:
    - text:
        contains:
          - failed to launch logmon process
          - failed to start logmon
          - 'logmon shutdown while making request; giving up'
          - failed to create stdout logfile
          - failed to create stderr logfile
          - failed to read from log fifo
          - log streaming ended with terminal error
          - failed to launch docker logger plugin
    - all:
        - text: {contains: [prestart hook, Task hook failed]}
        - text: {contains: ['logmon" failed', 'logmon: ']}
collect: [task, alloc_id]
explains: [nomad-task-restarts-exhausted, nomad-task-restart-loop, nomad-plugin-failed, nomad-task-setup-failed]
summary: Nomad on {{ .host }} cannot collect a task's logs{{ with .task }} ({{ . }}){{ end }}
cause: |
  Each task's output goes through a helper process, logmon, into alloc/logs. It could not start or write
  there: the host is short of memory, processes or disk, the directory is gone, or Nomad's binary was
  replaced while it ran. The task does not start without it, and a running one can block on its output.
fix: |
  1. Check the directory and the host's limits:

      df -h DATA_DIR/alloc
      systemctl show nomad -p TasksCurrent -p TasksMax

  2. Mend that, restart the client if its binary changed, and replace the allocation:

      nomad alloc stop ALLOC
links:
  - https://developer.hashicorp.com/nomad/docs/job-specification/logs
tests:
  - name: it does not start
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Task hook failed" msg="logmon: Unrecognized remote plugin message"
    want: [{count: 1}]
  - name: a task that ends
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.alloc_runner.task_runner.task_hook.logmon.nomad: timed out waiting for read-side of process output pipe to close: alloc_id=5c1e07aa task=api
    want: []
