tests:
  - name: no credentials
    log: |
      error parsing Seal configuration: error fetching AWS KMS wrapping key information: ExpiredToken
    want: [{status: firing}]
  - name: the usual fetch
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: stored unseal keys supported, attempting fetch
    want: []
