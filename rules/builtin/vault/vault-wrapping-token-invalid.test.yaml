tests:
  - name: used before
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.auth.handler: error getting path or data from method: error="wrapping token is not valid or does not exist"
    want: [{status: firing}]
  - name: 'the server''s own key'
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: loaded wrapping token key
    want: []
