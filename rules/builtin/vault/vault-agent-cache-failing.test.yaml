tests:
  - name: a damaged file
    log: |
      Error creating persistent cache: error opening persistent cache: invalid database
    want: [{status: firing}]
  - name: a restored cache
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.cache: loaded memcache from persistent storage
    want: []
