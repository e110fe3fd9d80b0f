tests:
  - name: sign-ins time out
    log: |
      [ERROR   ] Error while bringing up minion for multi-master. Is master at salt1 responding? The error message was Unable to sign_in to master: Attempt to authenticate with the salt master failed with timeout error
      [ERROR   ] Error while bringing up minion for multi-master. Is master at salt1 responding? The error message was Unable to sign_in to master: Attempt to authenticate with the salt master failed with timeout error
      [ERROR   ] Error while bringing up minion for multi-master. Is master at salt1 responding? The error message was Unable to sign_in to master: Attempt to authenticate with the salt master failed with timeout error
    want: [{status: firing, count: 3}]
  - name: one timeout during a master's restart
    log: |
      [ERROR   ] Error while bringing up minion for multi-master. Is master at salt1 responding? The error message was Unable to sign_in to master: Attempt to authenticate with the salt master failed with timeout error
    want: []
