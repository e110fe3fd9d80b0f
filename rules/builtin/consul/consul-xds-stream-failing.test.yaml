tests:
  - name: a token that may not act as the proxy
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.envoy: Error handling ADS delta stream: error="rpc error: code = PermissionDenied desc = permission denied"
      2024-03-01T10:01:00.000Z [ERROR] agent.envoy: Error handling ADS delta stream: error="rpc error: code = PermissionDenied desc = permission denied"
      2024-03-01T10:02:00.000Z [ERROR] agent.envoy: Error handling ADS delta stream: error="rpc error: code = PermissionDenied desc = permission denied"
    want: [{severity: warning, count: 3}]
  - name: proxies that are stopped
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.envoy: Error handling ADS stream: error="rpc error: code = Canceled desc = context canceled"
      2024-03-01T10:01:00.000Z [ERROR] agent.envoy: Error handling ADS stream: error="rpc error: code = Canceled desc = context canceled"
      2024-03-01T10:02:00.000Z [ERROR] agent.envoy: Error handling ADS stream: error="rpc error: code = Canceled desc = context canceled"
    want: []
