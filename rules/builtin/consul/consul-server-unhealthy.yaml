id: consul-server-unhealthy
severity: warning
match:
  product: consul
  says: {contains: error getting server health from}
extract:
  - text: {regex: 'health from \\?"(?P<server>[^"\\]+)'}
threshold: {count: 2, within: 30s, for: 1m}
collect: [server]
shows: {condition: unreachable, about: {name: server}}
summary: >-
  Autopilot on {{ .host }} gets no answer from {{ if .server }}the Consul server {{ .server }}{{ else }}a
  Consul server{{ end }}{{ with .error.reason }}: {{ . }}{{ end }}
cause: |
  The leader polls every server on port 8300 every two seconds, and this one is down, stalled or out of
  reach. The cluster tolerates one failure fewer, and an unhealthy server is not promoted to voter.
fix: |
  Check the servers, and the named one's load and log. Restart it or, if it is gone for good, remove it:

      curl -s localhost:8500/v1/operator/autopilot/health
      consul force-leave {{ .server }}
links:
  - https://developer.hashicorp.com/consul/docs/manage/scale/autopilot
verified:
  recorded: consul 1.7.3
  binary: consul 1.7.3
  source: consul 1.22.0 agent/consul/stats_fetcher.go
