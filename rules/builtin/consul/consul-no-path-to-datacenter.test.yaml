tests:
  - name: requests keep failing
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.rpc: RPC request for DC is currently failing as no path was found: datacenter=dc2 method=Health.ServiceNodes
      2024-03-01T10:01:00.000Z [WARN]  agent.server.rpc: RPC request for DC is currently failing as no path was found: datacenter=dc2 method=Health.ServiceNodes
      2024-03-01T10:02:00.000Z [WARN]  agent.server.rpc: RPC request for DC is currently failing as no path was found: datacenter=dc2 method=Health.ServiceNodes
    want: [{severity: warning, count: 3}]
  - name: a secondary that is still joining
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.rpc: RPC request for DC is currently failing as no path was found: datacenter=dc1 method=ACL.TokenRead
      2024-03-01T10:00:02.000Z [WARN]  agent.server.rpc: RPC request for DC is currently failing as no path was found: datacenter=dc1 method=ACL.TokenRead
      2024-03-01T10:00:04.000Z [WARN]  agent.server.rpc: RPC request for DC is currently failing as no path was found: datacenter=dc1 method=ACL.TokenRead
    want: []
