tests:
  - name: a client ahead of its servers
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.client: RPC failed to server: method=Catalog.NodeServiceList server=10.0.0.1:8300 error="rpc error making call: rpc: can't find method Catalog.NodeServiceList"
      2024-03-01T10:00:10.000Z [ERROR] agent.client: RPC failed to server: method=Catalog.NodeServiceList server=10.0.0.1:8300 error="rpc error making call: rpc: can't find method Catalog.NodeServiceList"
      2024-03-01T10:00:20.000Z [ERROR] agent.client: RPC failed to server: method=Catalog.NodeServiceList server=10.0.0.1:8300 error="rpc error making call: rpc: can't find method Catalog.NodeServiceList"
    want: [{severity: warning, count: 3}]
  - name: one call during an upgrade
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.client: RPC failed to server: method=Catalog.NodeServiceList server=10.0.0.1:8300 error="rpc error making call: rpc: can't find method Catalog.NodeServiceList"
    want: []
