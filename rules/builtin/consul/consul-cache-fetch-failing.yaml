id: consul-cache-fetch-failing
severity: warning
match:
  product: consul
  text: {contains: handling error in Cache.Notify}
  unless:
    text: {contains: context canceled}
threshold: {count: 2, within: 2m, for: 2m}
summary: Consul on {{ .host }} cannot refresh its cache, so proxies and callers see stale data
cause: |
  A background query to the servers keeps failing. The agent serves what it last had, and nothing for
  entries that it never fetched.{{ with .error }} The error was: {{ . }}{{ end }}
fix: |
  Check that the agent reaches a leader, and that the token of the service behind the query still
  exists:

      curl -s localhost:8500/v1/status/leader
      CONSUL_HTTP_TOKEN=TOKEN consul acl token read -self
tests:
  - name: minutes of failures
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="timeout" index=40
      2024-03-01T10:01:00.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="timeout" index=40
      2024-03-01T10:02:00.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="timeout" index=40
      2024-03-01T10:03:00.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="timeout" index=40
    want: [{severity: warning, count: 4}]
  - name: an election
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="No cluster leader" index=40
      2024-03-01T10:00:02.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="No cluster leader" index=40
      2024-03-01T10:00:04.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="No cluster leader" index=40
    want: []
