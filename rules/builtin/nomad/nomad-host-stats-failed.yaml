id: nomad-host-stats-failed
severity: info
match:
  product: nomad
  text: {contains: [failed to find disk usage of alloc, error fetching host resource usage stats]}
threshold: {count: 3, within: 5m}
summary: The Nomad client on {{ .host }} cannot measure its host
cause: |
  The client cannot read the use of its disks, CPU or memory. Tasks keep running, but its metrics have
  gaps, and it may not collect old allocations when the disk fills.
fix: |
  Check that the allocation directory exists, and that no mount hangs:

      df -h DATA_DIR/alloc
tests:
  - name: the directory is gone
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.host_stats: failed to find disk usage of alloc: alloc_dir=/srv/nomad/alloc error="no such file or directory"
      2024-03-01T10:01:00.000Z [ERROR] client.host_stats: failed to find disk usage of alloc: alloc_dir=/srv/nomad/alloc error="no such file or directory"
      2024-03-01T10:02:00.000Z [ERROR] client.host_stats: failed to find disk usage of alloc: alloc_dir=/srv/nomad/alloc error="no such file or directory"
    want: [{status: firing}]
  - name: once
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.host_stats: failed to find disk usage of alloc: alloc_dir=/srv/nomad/alloc error="no such file or directory"
    want: []
