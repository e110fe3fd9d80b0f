tests:
  - name: a request as root
    log: |
      {"time":"2024-03-01T10:00:00.000Z","type":"request","auth":{"policies":["root"],"token_policies":["root"]},"request":{"id":"1","operation":"read","path":"secret/db","remote_address":"10.0.0.7"}}
    want: [{collected: {request.path: [secret/db], request.remote_address: [10.0.0.7]}}]
  - name: a policy with a similar name
    log: |
      {"time":"2024-03-01T10:00:00.000Z","type":"request","auth":{"policies":["pki-root"],"token_policies":["pki-root"]},"request":{"id":"1","operation":"read","path":"secret/db"}}
    want: []
