tests:
  - name: a missing library
    log: |
      [ERROR   ] Missing python-croniter. Ignoring job nightly.
    want: [{status: firing, count: 1}]
  - name: a job is still running
    log: |
      [INFO    ] schedule.handle_func: Scheduled job nightly is already running, skipping
    want: []
