tests:
  - name: the start limit
    log: |
      Mar  1 10:00:00 web01 systemd[1]: nomad.service: Start request repeated too quickly.
    want: [{status: firing}]
  - name: another service
    log: |
      Mar  1 10:00:00 web01 systemd[1]: nginx.service: Start request repeated too quickly.
    want: []
