tests:
  - name: no signature
    log: |
      2024-03-01 10:00:00,000 [CRITICAL] _return: Master is requiring minions to sign their messages, but there is no signature in this payload from web-1.
    want: [{count: 1}]
  - name: a job returns
    log: |
      2024-03-01 10:00:00,000 [INFO    ] Got return from web-1 for job 20240301100000000000
    want: []
