id: consul-server-unhealthy
severity: warning
match:
  product: consul
  text: {contains: error getting server health from}
threshold: {count: 2, within: 30s, for: 1m}
collect: [server]
summary: Autopilot on {{ .host }} gets no answer from {{ with .server }}the Consul server {{ . }}{{ else }}a Consul server{{ end }}
cause: |
  The leader polls every server on port 8300 every two seconds, and this one is down, stalled or out of
  reach. The cluster tolerates one failure fewer, and an unhealthy server is not promoted to voter.
fix: |
  Check the servers, and the named one's load and log. Restart it or, if it is gone for good, remove it:

      curl -s localhost:8500/v1/operator/autopilot/health
      consul force-leave NODE
tests:
  - name: no answer for a minute
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: error getting server health from server: server=consul-2 error="context deadline exceeded"
      2024-03-01T10:00:20.000Z [WARN]  agent: error getting server health from server: server=consul-2 error="context deadline exceeded"
      2024-03-01T10:00:40.000Z [WARN]  agent: error getting server health from server: server=consul-2 error="context deadline exceeded"
      2024-03-01T10:01:00.000Z [WARN]  agent: error getting server health from server: server=consul-2 error="context deadline exceeded"
      2024-03-01T10:01:20.000Z [WARN]  agent: error getting server health from server: server=consul-2 error="context deadline exceeded"
    want: [{severity: warning, count: 5}]
  - name: a restart
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: error getting server health from server: server=consul-2 error="context deadline exceeded"
      2024-03-01T10:00:02.000Z [WARN]  agent: error getting server health from server: server=consul-2 error="context deadline exceeded"
      2024-03-01T10:00:04.000Z [WARN]  agent: error getting server health from server: server=consul-2 error="context deadline exceeded"
    want: []
