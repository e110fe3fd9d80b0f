tests:
  - name: no backend loads
    log: |
      [CRITICAL] Failed to load fileserver backends, the configured backends are: gitfs
    want: [{status: firing, count: 1}]
  - name: a start
    log: |
      [INFO    ] Starting up the Salt Master
    want: []
