tests:
  - name: no right to write
    log: |
      2024-03-01T10:00:00.000Z [ERROR] alloc_id=5c1e07aaR: prerun failed: alloc_id=5c1e07aa error="pre-run hook \"cpuparts_hook\" failed: open /sys/fs/cgroup/nomad.slice/share.slice/cpuset.cpus: permission denied"
    want: [{count: 1}]
  - name: a host without the cpuset controller starts
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.fingerprint_mgr.cpu: failed to detect set of reservable cores: error="mountpoint for cpuset not found"
    want: []
