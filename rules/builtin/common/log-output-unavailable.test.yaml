tests:
  - name: no syslog daemon
    product: consul
    log: |
      ==> Syslog setup did not succeed within timeout (1m0s).
    want: [{status: firing}]
  - name: a retry
    product: consul
    log: |
      ==> Syslog setup error: Unix syslog delivery error
    want: []
