tests:
  - name: a missing program
    log: |
      Mar  1 10:00:00 web01 systemd[812]: vault.service: Failed at step EXEC spawning /usr/bin/vault: No such file or directory
    want: [{status: firing}]
  - name: another service
    log: |
      Mar  1 10:00:00 web01 systemd[812]: web.service: Failed at step EXEC spawning /usr/bin/web: No such file or directory
    want: []
