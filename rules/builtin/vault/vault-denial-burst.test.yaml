tests:
  - name: ten denials
    log: |
      {"time":"2024-03-01T10:00:00.000Z","type":"response","request":{"id":"1","path":"kv/db","remote_address":"10.0.0.7"},"error":"permission denied"}
      {"time":"2024-03-01T10:00:10.000Z","type":"response","request":{"id":"1","path":"kv/db","remote_address":"10.0.0.7"},"error":"permission denied"}
      {"time":"2024-03-01T10:00:20.000Z","type":"response","request":{"id":"1","path":"kv/db","remote_address":"10.0.0.7"},"error":"permission denied"}
      {"time":"2024-03-01T10:00:30.000Z","type":"response","request":{"id":"1","path":"kv/db","remote_address":"10.0.0.7"},"error":"permission denied"}
      {"time":"2024-03-01T10:00:40.000Z","type":"response","request":{"id":"1","path":"kv/db","remote_address":"10.0.0.7"},"error":"permission denied"}
      {"time":"2024-03-01T10:00:50.000Z","type":"response","request":{"id":"1","path":"kv/db","remote_address":"10.0.0.7"},"error":"permission denied"}
      {"time":"2024-03-01T10:01:00.000Z","type":"response","request":{"id":"1","path":"kv/db","remote_address":"10.0.0.7"},"error":"permission denied"}
      {"time":"2024-03-01T10:01:10.000Z","type":"response","request":{"id":"1","path":"kv/db","remote_address":"10.0.0.7"},"error":"permission denied"}
      {"time":"2024-03-01T10:01:20.000Z","type":"response","request":{"id":"1","path":"kv/db","remote_address":"10.0.0.7"},"error":"permission denied"}
      {"time":"2024-03-01T10:01:30.000Z","type":"response","request":{"id":"1","path":"kv/db","remote_address":"10.0.0.7"},"error":"permission denied"}
    want: [{status: firing}]
  - name: a single denial
    log: |
      {"time":"2024-03-01T10:00:00.000Z","type":"response","request":{"id":"1","path":"kv/db","remote_address":"10.0.0.7"},"error":"permission denied"}
    want: []
