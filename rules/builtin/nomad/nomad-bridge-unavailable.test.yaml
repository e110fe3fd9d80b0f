tests:
  - name: no module
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.fingerprint_mgr: failed to detect bridge kernel module, bridge network mode disabled: error="module bridge not in /proc/modules"
    want: [{count: 1}]
  - name: another fingerprint fails
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.fingerprint_mgr.cpu: failed to detect set of reservable cores: error="mountpoint for cpuset not found"
    want: []
