id: consul-registration-invalid
severity: warning
match:
  product: consul
  text:
    contains:
      - Failed to register service
      - Failed to register check
      - Check is not valid
      - 'Invalid check:'
      - Invalid Service Meta
      - Invalid service address
      - Missing service name
threshold: {count: 2, within: 10m}
summary: Consul on {{ .host }} refuses a service or check definition
cause: |
  The definition is incomplete or contradicts itself: for example a check with no interval or TTL, a
  check for a service that is not there, or metadata beyond the limits. The service is not
  registered.{{ with .error }} The error was: {{ . }}{{ end }}
fix: |
  Correct the field that the error names. Files can be tested before a reload:

      consul validate /etc/consul.d
tests:
  - name: a program that retries
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/agent/service/register from=10.0.0.9:41000 error="Invalid check: TTL must be > 0 for TTL checks"
      2024-03-01T10:00:10.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/agent/service/register from=10.0.0.9:41000 error="Invalid check: TTL must be > 0 for TTL checks"
    want: [{severity: warning, count: 2}]
  - name: one mistake
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/agent/service/register from=10.0.0.9:41000 error="Invalid check: TTL must be > 0 for TTL checks"
    want: []
