tests:
  - name: Vault refuses the new token
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/connect/ca/configuration from=10.0.0.9:41000 error="error configuring provider: Error making API request. Code: 403. permission denied"
    want: [{status: firing}]
  - name: a refused read
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=GET url=/v1/connect/ca/configuration from=10.0.0.9:41000 error="error configuring provider: Error making API request. Code: 403. permission denied"
    want: []
  - name: with no level
    log: |
      Mar  1 10:00:00 w consul[7]: agent.http: Request error: method=PUT url=/v1/connect/ca/configuration error="permission denied"
    want: [{count: 1}]
