id: consul-rpc-wrong-protocol
severity: warning
match:
  product: consul
  says: {contains: unrecognized RPC byte}
threshold: {count: 2, within: 5m, for: 5m}
summary: Something that is not Consul keeps talking to the RPC port on {{ .host }}
cause: |
  Port 8300 speaks only Consul's own protocol. A first byte of 71 or 80 is an HTTP request, often from a
  scraper or health check, and 22 is a TLS handshake. Otherwise an agent may be joining port 8300
  instead of 8301.
fix: |
  Find the sender from the address in the evidence. Point HTTP callers at port 8500 and joins at 8301:

      ss -tn 'sport = :8300'
