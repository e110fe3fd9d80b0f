id: nomad-task-disk-full
severity: warning
match:
  product: nomad
  all:
    - says: {contains: [no space left on device, not enough space on the disk, disk quota exceeded], also_in: msg}
    - any:
        - fields: {error.path: {contains: /secrets/}}
        - says:
            also_in: msg
            contains:
              - running driver failed
              - Driver Failure
              - prestart failed
              - prerun failed
              - Task hook failed
              - Setup Failure
              - failed to download artifact
              - Failed to pull
              - failed pulling container
              - Exit Message
              - Template failed
unless: {is: kernel-limit}
collect: [task, alloc_id]
shows: task-out-of-space
summary: A task on {{ .host }} has run out of disk space{{ with .task }} ({{ . }}){{ end }}
cause: |
  A write for one task found no room. The path in the error tells where: Docker's image store, the
  allocation directory, a volume, or the task's secrets directory, which holds 1 MB by default. If the
  client's own disk is full, other tasks will follow.
fix: |
  See which file system is full:

      df -h; df -i

  Grow it, or remove finished allocations and unused images:

      nomad system gc
      docker image prune
