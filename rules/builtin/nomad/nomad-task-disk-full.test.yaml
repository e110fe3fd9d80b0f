tests:
  - name: the task's secrets directory
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: prestart failed: task=web error="write /srv/nomad/alloc/7c/web/secrets/a: no space left on device"
    want: [{status: firing}]
  - name: the agent's own database
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client: error saving state: error="write /srv/nomad/client/state.db: no space left on device"
    want: []
