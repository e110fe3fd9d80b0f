tests:
  - name: signing keeps failing
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Sign server=10.0.0.1:8300 error="rpc error making call: CA is uninitialized and unable to sign certificates yet: provider is nil"
      2024-03-01T10:01:00.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Sign server=10.0.0.1:8300 error="rpc error making call: CA is uninitialized and unable to sign certificates yet: provider is nil"
      2024-03-01T10:02:00.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Sign server=10.0.0.1:8300 error="rpc error making call: CA is uninitialized and unable to sign certificates yet: provider is nil"
    want: [{severity: critical, count: 3}]
  - name: a server that is starting
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent.server.cert-manager: CA has not finished initializing
      2024-03-01T10:01:00.000Z [DEBUG] agent.server.cert-manager: CA has not finished initializing
      2024-03-01T10:02:00.000Z [DEBUG] agent.server.cert-manager: CA has not finished initializing
    want: []
  - name: a server that is starting, with no levels
    log: |
      Mar  1 10:00:00 w consul[7]: agent.server.cert-manager: CA has not finished initializing
      Mar  1 10:01:00 w consul[7]: agent.server.cert-manager: CA has not finished initializing
      Mar  1 10:02:00 w consul[7]: agent.server.cert-manager: CA has not finished initializing
    want: []
