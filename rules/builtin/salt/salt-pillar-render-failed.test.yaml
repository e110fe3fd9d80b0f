tests:
  - name: a Jinja error
    log: |
      [CRITICAL] Rendering SLS 'users.admins' failed, render error:
      Jinja variable 'dict object' has no attribute 'site'
    want: [{summary: "Salt cannot render pillar data from users.admins: Jinja variable 'dict object' has no attribute 'site'"}]
  - name: a state's error
    log: |
      [CRITICAL] Rendering SLS 'base:nginx' failed: Jinja variable 'port' is undefined
    want: []
