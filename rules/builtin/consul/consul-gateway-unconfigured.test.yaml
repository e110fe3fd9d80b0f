tests:
  - name: a gateway with no entry
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.catalog: no terminating-gateway or ingress-gateway associated with this gateway: gateway=edge
    want:
      - status: firing
        summary: 'Consul has no configuration entry for the gateway edge'
  - name: another warning of a gateway
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.envoy.xds: could not find discovery chain for ingress upstream: upstream=web
    want: []
