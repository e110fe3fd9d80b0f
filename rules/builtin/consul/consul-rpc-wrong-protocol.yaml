id: consul-rpc-wrong-protocol
severity: warning
match:
  product: consul
  says: {contains: unrecognized RPC byte}
extract:
  - text: {regex: 'from=(?P<caller>[\w.-]+):\d'}
  - text: {regex: 'byte(?:=|: |":)(?:(?P<http>71|80)|(?P<tls>22))\b'}
threshold: {count: 2, within: 5m, for: 5m}
summary: >-
  {{ or .caller "Something" }} keeps sending {{ if .http }}HTTP requests{{ else if .tls }}TLS
  handshakes{{ else }}a foreign protocol{{ end }} to Consul's RPC port on {{ .host }}
cause: |
  Port 8300 speaks only Consul's own protocol. A first byte of 71 or 80 is an HTTP request, often from a
  scraper or health check, and 22 is a TLS handshake. Otherwise an agent may be joining port 8300
  instead of 8301.
fix: |
  Find the sender. Point HTTP callers at port 8500 and joins at 8301:

      ss -tn 'sport = :8300'
links:
  - https://developer.hashicorp.com/consul/docs/reference/agent/configuration-file/general
verified:
  binary: consul 1.7.3
  source: consul 1.22.0 agent/consul/rpc.go
