tests:
  - name: an undefined variable
    log: |
      [CRITICAL] Rendering SLS 'base:nginx' failed: Jinja variable 'port' is undefined
    want: [{summary: "Salt cannot render or compile the state base:nginx: Jinja variable 'port' is undefined"}]
  - name: a rendered file
    log: |
      [DEBUG   ] Rendered data from file: /var/cache/salt/minion/files/base/nginx.sls:
    want: []
