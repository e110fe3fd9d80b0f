tests:
  - name: a router on a TCP service, retried
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/config from=10.0.0.9:41000 error="discovery chain 'web' uses a protocol 'tcp' that does not permit advanced routing or splitting behavior"
      2024-03-01T10:00:10.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/config from=10.0.0.9:41000 error="discovery chain 'web' uses a protocol 'tcp' that does not permit advanced routing or splitting behavior"
      2024-03-01T10:00:20.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/config from=10.0.0.9:41000 error="discovery chain 'web' uses a protocol 'tcp' that does not permit advanced routing or splitting behavior"
    want: [{severity: warning, count: 3}]
  - name: one mistake at the command line
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/config from=10.0.0.9:41000 error="discovery chain 'web' uses a protocol 'tcp' that does not permit advanced routing or splitting behavior"
    want: []
