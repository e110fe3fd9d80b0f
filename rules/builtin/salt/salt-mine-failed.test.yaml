tests:
  - name: a function fails each hour
    log: |
      [ERROR   ] Function network.ip_addrs in mine_functions failed to execute
      [ERROR   ] Function network.ip_addrs in mine_functions failed to execute
    want: [{status: firing, count: 2}]
  - name: one during a master's restart
    log: |
      [WARNING ] Unable to send mine data to master.
    want: []
