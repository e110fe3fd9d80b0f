tests:
  - name: renewals fail
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.cache.leasecache: failed to renew secret: error="i/o timeout"
      2024-03-01T10:00:10.000Z [ERROR] agent.cache.leasecache: failed to renew secret: error="i/o timeout"
    want: [{status: firing}]
  - name: renewals succeed
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.auth.handler: renewed auth token
      2024-03-01T10:00:10.000Z [INFO]  agent.auth.handler: renewed auth token
    want: []
