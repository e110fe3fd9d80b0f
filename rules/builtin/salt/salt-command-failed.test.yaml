tests:
  - name: not installed
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] Command 'zpool' failed with return code: 127
      2024-03-01 10:00:20,000 [ERROR   ] Command 'zpool' failed with return code: 127
      2024-03-01 10:00:40,000 [ERROR   ] Command 'zpool' failed with return code: 127
    want: [{cause: PATH}]
  - name: once is not enough
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] Command 'zpool' failed with return code: 127
    want: []
