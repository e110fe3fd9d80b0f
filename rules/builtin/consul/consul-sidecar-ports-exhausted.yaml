id: consul-sidecar-ports-exhausted
severity: warning
match:
  product: consul
  text: {contains: [none left in the configured range, no ports available to expose, auto-assignment disabled]}
summary: Consul on {{ .host }} has no free port for a sidecar or an exposed check
cause: |
  Ports are handed out from a range, 21000 to 21255 for sidecars by default, and it is used up or turned
  off. Services that were never deregistered keep theirs. The new service is not registered.
fix: |
  Remove stale proxies, or widen ports.sidecar_max_port (or expose_max_port) and restart the agent:

      curl -s localhost:8500/v1/agent/services | jq -r '.[] | select(.Kind == "connect-proxy") | .ID'
      consul services deregister -id ID
tests:
  - name: a full range
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/agent/service/register from=10.0.0.9:41000 error="no port provided for sidecar_service and none left in the configured range [21000, 21255]"
    want: [{severity: warning, count: 1}]
  - name: a registered sidecar
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: Synced service: service=web-sidecar-proxy
    want: []
