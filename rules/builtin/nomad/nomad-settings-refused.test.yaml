tests:
  - name: an empty range
    log: |
      ==> Invalid dynamic port range: min_dynamic_port=30000 and max_dynamic_port=20000
    want: [{count: 1}]
  - name: 'a reload, which the agent survives'
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: Reloading configuration...
      2024-03-01T10:00:00.000Z [ERROR] agent: Invalid dynamic port range: min_dynamic_port=70000
    want: []
