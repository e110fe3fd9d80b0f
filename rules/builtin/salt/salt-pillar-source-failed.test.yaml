tests:
  - name: a module that does not load
    log: |
      [CRITICAL] Specified ext_pillar interface mysql is unavailable
    want: [{status: firing, count: 1}]
  - name: a module that loads
    log: |
      [DEBUG   ] LazyLoaded mysql.ext_pillar
    want: []
