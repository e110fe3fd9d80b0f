id: nomad-task-restore-failed
severity: info
match:
  product: nomad
  text:
    contains:
      - 'error recovering task; cleaning up'
      - 'failed to restore task; will not run'
      - Failed Restoring Task
      - error restoring alloc
collect: [task, alloc_id]
summary: Nomad on {{ .host }} could not take back its tasks after a restart{{ with .task }} ({{ . }}){{ end }}
cause: |
  A restarted client reattaches to the tasks that it left running. These were gone, as is normal after a
  reboot, and start again once a server confirms them. After a mere restart of the agent, the service
  manager probably killed them along with it.
fix: |
  If the host did not reboot, check that the unit has KillMode=process:

      systemctl show nomad -p KillMode
tests:
  - name: the process is gone
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: error recovering task; cleaning up: alloc_id=5c1e07aa task=api error="failed to reattach to executor"
    want: [{count: 1}]
  - name: a task that starts
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=5c1e07aa task=api type="Started" msg="Task started by client"
    want: []
  - name: one allocation
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client: error restoring alloc: error="failed to read allocation state: EOF" alloc_id=7c
    want: [{status: firing}]
