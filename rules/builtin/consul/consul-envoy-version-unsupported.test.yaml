tests:
  - name: an old proxy
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.envoy: Error handling ADS delta stream: error="rpc error: code = InvalidArgument desc = Envoy 1.14.2 is too old and is not supported by Consul"
    want: [{severity: warning, count: 1}]
  - name: a cancelled stream
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.envoy: Error handling ADS stream: error="context canceled"
    want: []
