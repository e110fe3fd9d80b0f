id: nomad-task-kill-failed
severity: warning
match:
  product: nomad
  text:
    contains:
      - failed to kill task. Resources may have been leaked
      - failed to wait on task. Resources may have been leaked
      - process did not exit after 15 seconds
      - executor Shutdown failed
      - 'tried to kill container, but did not receive an exit event'
collect: [task, alloc_id]
summary: Nomad on {{ .host }} could not stop a task{{ with .task }} ({{ . }}){{ end }}
cause: |
  The driver did not confirm that the task ended. Its process may be stuck in I/O, as on a dead network
  mount, or the container runtime hangs. It can still hold ports, memory and volumes that Nomad now thinks
  are free.
fix: |
  1. Look for what is left:

      docker ps --filter name=ALLOC
      ps -eo pid,stat,wchan,cmd | awk '$2 ~ /D/'

  2. Remove the container or restart its runtime. If a process stays in state D, restore its storage, or
  drain and reboot the node.
links:
  - https://developer.hashicorp.com/nomad/docs/job-specification/task
tests:
  - name: every attempt failed
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: failed to kill task. Resources may have been leaked: alloc_id=5c1e07aa task=api error="context deadline exceeded"
    want: [{count: 1}]
  - name: a normal stop
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.driver_mgr.raw_exec.executor: plugin failed to exit gracefully: alloc_id=5c1e07aa
    want: []
