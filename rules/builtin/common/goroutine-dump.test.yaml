tests:
  - name: SIGQUIT
    log: |
      SIGQUIT: quit
      PC=0x47a1c1 m=0 sigcode=0

      goroutine 0 [idle]:
      runtime.futex()
    want: [{status: firing}]
  - name: a requested stop
    log: |
      ==> Caught signal: terminated
    want: []
