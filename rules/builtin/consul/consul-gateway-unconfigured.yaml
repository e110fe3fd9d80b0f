id: consul-gateway-unconfigured
severity: info
match:
  product: consul
  says: {contains: no terminating-gateway or ingress-gateway associated with this gateway}
summary: 'Consul on {{ .host }} has no configuration entry for the gateway {{ or .gateway "that was asked about" }}'
cause: |
  An ingress or terminating gateway serves only what the entry of its own name lists, so this one serves
  nothing.
fix: |
  List the entries, and write one with the gateway's service name:

      consul config list -kind ingress-gateway
      consul config list -kind terminating-gateway
links:
  - https://developer.hashicorp.com/consul/docs/fundamentals/config-entry
verified:
  source: consul 1.22.0 agent/consul/catalog_endpoint.go
