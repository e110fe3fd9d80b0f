tests:
  - name: PAM's interpreter is missing
    log: |
      [ERROR   ] Error 'auth.pam.python' config value does not exist: /usr/local/bin/python3
    want: [{status: firing, count: 1}]
  - name: a wrong password
    log: |
      [ERROR   ] Pam auth failed for deploy: Authentication failure
    want: []
