id: consul-check-critical
severity: warning
match:
  product: consul
  text:
    contains: [is now critical, Check socket, socket connection failed, HTTP request failed]
  unless:
    text: {contains: missed TTL}
group_by: [host, product, check]
threshold: {count: 2, within: 3m, for: 1m}
resolve: {quiet: 5m}
summary: '{{ with .check }}The health check {{ . }}{{ else }}A health check{{ end }} keeps failing on {{ .host }}'
cause: |
  The checked service is down, slower than the check's timeout, or not at the address that the check
  uses. It may also be failing on and off. While the check is critical, Consul leaves the instance out
  of DNS and the mesh.
fix: |
  Read the check's last output, and try the same request from this host. Mend the service or the check;
  for one that flaps, set failures_before_critical:

      curl -s localhost:8500/v1/agent/checks | jq '.[] | select(.Status != "passing")'
tests:
  - name: failing for over a minute
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Check is now critical: check=service:web-1
      2024-03-01T10:00:30.000Z [WARN]  agent: Check is now critical: check=service:web-1
      2024-03-01T10:01:00.000Z [WARN]  agent: Check is now critical: check=service:web-1
      2024-03-01T10:01:30.000Z [WARN]  agent: Check is now critical: check=service:web-1
    want: [{severity: warning, count: 4}]
  - name: a service that is starting
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Check is now critical: check=service:web-1
      2024-03-01T10:00:10.000Z [WARN]  agent: Check is now critical: check=service:web-1
      2024-03-01T10:00:20.000Z [WARN]  agent: Check is now critical: check=service:web-1
    want: []
