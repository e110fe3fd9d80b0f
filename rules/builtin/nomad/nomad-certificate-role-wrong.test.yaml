tests:
  - name: a client's certificate
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.rpc: RPC error: error="invalid certificate, server.global.nomad not in client.global.nomad,localhost"
      2024-03-01T10:00:20.000Z [ERROR] nomad.rpc: RPC error: error="invalid certificate, server.global.nomad not in client.global.nomad,localhost"
      2024-03-01T10:00:40.000Z [ERROR] nomad.rpc: RPC error: error="invalid certificate, server.global.nomad not in client.global.nomad,localhost"
    want: [{count: 3}]
  - name: once is not enough
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.rpc: RPC error: error="invalid certificate, server.global.nomad not in client.global.nomad,localhost"
    want: []
