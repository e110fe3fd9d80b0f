id: nomad-disk-gc-pressure
severity: warning
match:
  product: nomad
  says: {contains: is over gc threshold, regex: '(?P<resource>disk|inode) usage of (?P<percent>\d+) is over', also_in: reason}
shows: resources-short
summary: The disk under Nomad's allocations on {{ .host }} is filling up ({{ .resource }} usage {{ .percent }}%)
cause: |
  Above its threshold, 80% of space or 70% of inodes by default, the client deletes stopped allocations at
  once, and their logs with them. If usage stays high, something else fills the disk: running tasks,
  images or other files. Tasks fail when it is full.
fix: |
  1. Find what takes the space:

      df -h <DATA_DIR>/alloc; df -i <DATA_DIR>/alloc
      du -xsh <DATA_DIR>/alloc/* | sort -h | tail
      docker system df

  2. Free some, or grow the disk. On a large disk that is meant to run this full, raise
  gc_disk_usage_threshold.

  <DATA_DIR> is data_dir in the agent's configuration.
links:
  - https://developer.hashicorp.com/nomad/docs/manage/garbage-collection
verified:
  binary: [nomad 1.3.14, nomad 1.7.7, nomad 1.11.3]
