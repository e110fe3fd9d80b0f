tests:
  - name: no driver
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.device_mgr: fingerprinting returned an error: plugin=nvidia-gpu error="Driver Not Loaded"
    want: [{count: 1}]
  - name: there is no device plugin
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] client.device_mgr: exiting since there are no device plugins
    want: []
