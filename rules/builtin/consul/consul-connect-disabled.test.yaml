tests:
  - name: a proxy that keeps asking
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Roots server=10.0.0.1:8300 error="rpc error making call: Connect must be enabled in order to use this endpoint"
      2024-03-01T10:01:00.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Roots server=10.0.0.1:8300 error="rpc error making call: Connect must be enabled in order to use this endpoint"
      2024-03-01T10:02:00.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Roots server=10.0.0.1:8300 error="rpc error making call: Connect must be enabled in order to use this endpoint"
    want: [{severity: warning, count: 3}]
  - name: one request
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Roots server=10.0.0.1:8300 error="rpc error making call: Connect must be enabled in order to use this endpoint"
    want: []
