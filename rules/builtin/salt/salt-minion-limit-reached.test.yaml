tests:
  - name: at the limit
    log: |
      2024-03-01 10:00:00,000 [INFO    ] Too many minions connected (max_minions=50). Rejecting connection from id web-51
    want: [{count: 1}]
  - name: a minion is let in
    log: |
      2024-03-01 10:00:00,000 [INFO    ] Authentication accepted from web-51
    want: []
