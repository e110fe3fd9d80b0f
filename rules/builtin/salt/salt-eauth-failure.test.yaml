tests:
  - name: a client that keeps trying
    log: |
      [WARNING ] Authentication failure of type "eauth" occurred.
      [WARNING ] Authentication failure of type "eauth" occurred.
      [WARNING ] Authentication failure of type "eauth" occurred.
      [WARNING ] Authentication failure of type "eauth" occurred.
      [WARNING ] Authentication failure of type "token" occurred.
      [WARNING ] Authentication failure of type "token" occurred.
      [WARNING ] Authentication failure of type "token" occurred.
    want: [{status: firing, count: 7}]
  - name: one mistyped password
    log: |
      [ERROR   ] Pam auth failed for deploy: Authentication failure
      [WARNING ] Authentication failure of type "eauth" occurred.
      [WARNING ] Authentication failure of type "eauth" occurred.
    want: []
