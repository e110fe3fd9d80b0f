tests:
  - name: no wmi
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] Unable to import Python wmi module, some core grains will be missing
    want: [{count: 1}]
  - name: another module is missing
    log: |
      2024-03-01 10:00:00,000 [DEBUG   ] Unable to import Python dmidecode module
    want: []
