tests:
  - name: a lone server
    log: |
      Mar  1 10:00:00 web01 systemd[1]: consul.service: start operation timed out. Terminating.
    want: [{status: firing}]
  - name: a slow stop
    log: |
      Mar  1 10:00:00 web01 systemd[1]: consul.service: State 'stop-sigterm' timed out. Killing.
    want: []
