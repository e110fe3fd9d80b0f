id: consul-xds-stream-failing
severity: warning
match:
  product: consul
  says:
    contains:
      - Error handling ADS
      - gRPC config stream closed
      - gRPC config stream to
      - too many xDS streams open
  unless:
    - is: shutdown-noise
    - says: {contains: 'closed: 0,'}
extract:
  - text: {regex: 'config stream (?:to \S+ )?closed(?: since \S+ ago)?: \d+, (?P<closed>[^\n]+)'}
  - text: {regex: '(?P<too_many>too many xDS streams)'}
threshold: {count: 2, within: 2m, for: 1m}
shows: proxy-unconfigured
summary: >-
  Envoy proxies on {{ .host }} cannot hold their configuration stream to Consul{{ if .too_many }}: the server
  has more than its share of streams{{ else if .closed }}: {{ .closed }}{{ else }}{{ with .error.reason }}:
  {{ . }}{{ end }}{{ end }}
cause: |
  The proxy cannot reach the agent's gRPC port, or the agent ends the stream. The port may be off, one
  side may expect TLS (ports.grpc_tls since Consul 1.14), or the proxy's token may lack write access to
  its service. A new proxy opens no listeners, and a running one goes stale.{{ if ne .error .error.reason }}{{ with .error }}
  The whole error was: {{ . }}{{ end }}{{ end }}
fix: |
  See whether the proxy is connected and which port the agent serves. Correct the port, CA file or
  token, and restart the proxy:

      curl -s localhost:19000/stats | grep control_plane.connected_state
      curl -s localhost:8500/v1/agent/self | jq .xDS
links:
  - https://developer.hashicorp.com/consul/docs/reference/proxy/envoy
# These phrases were not found there: gRPC config stream closed; gRPC config stream to.
verified:
  binary: consul 1.7.3
  source: consul 1.22.0 agent/xds/delta.go
