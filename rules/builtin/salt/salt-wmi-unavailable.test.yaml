tests:
  - name: no wmi
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] Unable to import Python wmi module, some core grains will be missing
    want: [{count: 1}]
