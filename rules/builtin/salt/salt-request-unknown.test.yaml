tests:
  - name: a newer minion
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] Requested method not exposed: _register_resources
      2024-03-01 10:00:20,000 [ERROR   ] Requested method not exposed: _register_resources
      2024-03-01 10:00:40,000 [ERROR   ] Requested method not exposed: _register_resources
    want: [{count: 3}]
  - name: once is not enough
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] Requested method not exposed: _register_resources
    want: []
