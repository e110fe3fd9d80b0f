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
