tests:
  - name: no module
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.fingerprint_mgr: failed to detect bridge kernel module, bridge network mode disabled: error="module bridge not in /proc/modules"
      2024-03-01T10:02:00.000Z [WARN]  client.fingerprint_mgr: failed to detect bridge kernel module, bridge network mode disabled: error="module bridge not in /proc/modules"
      2024-03-01T10:04:00.000Z [WARN]  client.fingerprint_mgr: failed to detect bridge kernel module, bridge network mode disabled: error="module bridge not in /proc/modules"
    want: [{count: 3}]
  - name: one start
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.fingerprint_mgr: failed to detect bridge kernel module, bridge network mode disabled: error="module bridge not in /proc/modules"
    want: []
  - name: another fingerprint fails
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.fingerprint_mgr.cpu: failed to detect set of reservable cores: error="mountpoint for cpuset not found"
    want: []
