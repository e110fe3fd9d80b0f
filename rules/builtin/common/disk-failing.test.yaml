tests:
  - name: errors under the Raft log
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.raft: failed to append to logs: error="write /srv/nomad/raft.db: input/output error"
    want: [{status: firing}]
  - name: a terminal that was closed
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client: exec failed: error="read /dev/ptmx: input/output error"
    want: []
  - name: a container's mount
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner: running driver failed: task=audit error="mkdir /merged/data: read-only file system"
    want: []
