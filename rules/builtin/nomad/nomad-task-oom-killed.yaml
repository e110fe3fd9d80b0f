id: nomad-task-oom-killed
severity: warning
match:
  product: nomad
  any:
    - all:
        - text: {contains: [Exit Message, 'Exit Code: ']}
        - text: {contains: OOM Killed}
    - text: {contains: 'oom-kill:constraint=', regex: 'task_memcg=/nomad(\.slice)?/'}
group_by: [host, product, task]
collect: [alloc_id]
explains: [nomad-task-restarts-exhausted, nomad-task-restart-loop, nomad-task-exit-error]
summary: '{{ with .task }}Task {{ . }}{{ else }}A task{{ end }} on {{ .host }} was killed for using too much memory'
cause: |
  The kernel killed the task when it reached the memory limit in its resources block, or when the host
  itself ran out. A job that sets no limit gets only 300 MB.
fix: |
  1. Compare its use with its limit:

      nomad alloc status -stats ALLOC

  2. Raise memory, or memory_max for short peaks, and submit the job again. Keep a runtime's own heap
  limit below it.
links:
  - https://developer.hashicorp.com/nomad/docs/job-specification/resources
tests:
  - name: killed at its limit
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Terminated" msg="Exit Code: 137, Exit Message: \"OOM Killed\""
    want: [{count: 1}]
  - name: the kernel's line about a task's cgroup
    log: |
      Mar  1 10:00:00 worker-1 kernel: oom-kill:constraint=CONSTRAINT_MEMCG,task_memcg=/nomad.slice/share.slice/5c1e07aa.api.scope,task=api,pid=4410
    want: [{count: 1}]
  - name: killed after its kill_timeout
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Terminated" msg="Exit Code: 137, Signal: 9"
    want: []
