tests:
  - name: a failed deployment
    log: |
      [ERROR   ] There was a profile error: Failed to deploy 'app-4'
    want: [{status: firing}]
  - name: a deployment
    log: |
      [INFO    ] Salt installed on app-4
    want: []
