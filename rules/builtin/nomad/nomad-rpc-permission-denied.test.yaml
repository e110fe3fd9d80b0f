tests:
  - name: every heartbeat
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: Permission denied" period=1.4s
      2024-03-01T10:00:10.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: Permission denied" period=1.4s
      2024-03-01T10:00:20.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: Permission denied" period=1.4s
      2024-03-01T10:00:30.000Z [ERROR] client: error heartbeating. retrying: error="failed to update status: rpc error: Permission denied" period=1.4s
    want: [{count: 4}]
  - name: one refusal before the node has registered
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: Permission denied" rpc=Node.GetClientAllocs
      2024-03-01T10:00:10.000Z [ERROR] client: error querying node allocations: error="rpc error: Permission denied"
    want: []
  - name: a client may not drain itself
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: Permission denied" rpc=Node.UpdateDrain server=10.0.0.2:4647
      2024-03-01T10:00:20.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: Permission denied" rpc=Node.UpdateDrain server=10.0.0.2:4647
      2024-03-01T10:00:40.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: Permission denied" rpc=Node.UpdateDrain server=10.0.0.2:4647
      2024-03-01T10:01:00.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: Permission denied" rpc=Node.UpdateDrain server=10.0.0.2:4647
    want: [{cause: 1.11.1}]
