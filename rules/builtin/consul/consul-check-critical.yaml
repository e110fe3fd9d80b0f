id: consul-check-critical
severity: warning
match:
  product: consul
  says:
    contains: [is now critical, Check socket, socket connection failed, HTTP request failed]
  unless:
    says: {contains: missed TTL}
group_by: [host, product, check]
threshold: {count: 2, within: 3m, for: 1m}
resolve: {quiet: 5m}
shows: check-failing
summary: '{{ with .check }}The health check {{ . }}{{ else }}A health check{{ end }} keeps failing on {{ .host }}'
cause: |
  The checked service is down, slower than the check's timeout, or not at the address that the check
  uses. It may also be failing on and off. While the check is critical, Consul leaves the instance out
  of DNS and the mesh.
fix: |
  Read the check's last output, and try the same request from this host. Mend the service or the check;
  for one that flaps, set failures_before_critical:

      curl -s localhost:8500/v1/agent/checks | jq '.[] | select(.Status != "passing")'
