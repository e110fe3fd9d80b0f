tests:
  - name: an HTTP check
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.rpc: unrecognized RPC byte: byte=71
      2024-03-01T10:00:20.000Z [ERROR] nomad.rpc: unrecognized RPC byte: byte=71
      2024-03-01T10:00:40.000Z [ERROR] nomad.rpc: unrecognized RPC byte: byte=71
      2024-03-01T10:01:00.000Z [ERROR] nomad.rpc: unrecognized RPC byte: byte=71
      2024-03-01T10:01:20.000Z [ERROR] nomad.rpc: unrecognized RPC byte: byte=71
    want: [{count: 5}]
  - name: once is not enough
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.rpc: unrecognized RPC byte: byte=71
    want: []
