tests:
  - name: a replaced key
    log: |
      2024-03-01 10:00:00,000 [WARNING ] Minion id web-1 is not who it says it is!
      2024-03-01 10:00:20,000 [WARNING ] Minion id web-1 is not who it says it is!
      2024-03-01 10:00:40,000 [WARNING ] Minion id web-1 is not who it says it is!
    want: [{fix: salt-key -f web-1}]
  - name: once is not enough
    log: |
      2024-03-01 10:00:00,000 [WARNING ] Minion id web-1 is not who it says it is!
    want: []
