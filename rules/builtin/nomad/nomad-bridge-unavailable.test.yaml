tests:
  - name: no module
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.fingerprint_mgr: failed to detect bridge kernel module, bridge network mode disabled: error="module bridge not in /proc/modules"
    want: [{count: 1}]
