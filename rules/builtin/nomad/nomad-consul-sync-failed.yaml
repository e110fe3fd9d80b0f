id: nomad-consul-sync-failed
severity: warning
match:
  product: nomad
  text: {contains: [update services in Consul, 'consul.syncer: error in syncing']}
threshold: {count: 2, within: 10m}
resolve:
  when:
    text: {contains: successfully updated services in Consul}
summary: Nomad on {{ .host }} cannot keep its services up to date in Consul
cause: |
  Consul keeps rejecting an update. One invalid service or check can hold up the others on this node, and
  a wrong ssl setting fails them all.{{ with .error }} The error: {{ . }}{{ end }}
fix: |
  1. See what the agent has, and what it logs about the request:

      curl localhost:8500/v1/agent/services
      journalctl -u consul -n 50

  2. Correct the job's service or check block, or the consul block in Nomad's configuration.
links:
  - https://developer.hashicorp.com/nomad/docs/configuration/consul
tests:
  - name: an invalid check
    log: |
      2024-03-01T10:00:00.000Z [WARN]  consul.sync: failed to update services in Consul: error="Unexpected response code: 400 (Invalid check: TTL must be > 0 for TTL checks)"
      2024-03-01T10:00:10.000Z [ERROR] consul.sync: still unable to update services in Consul: failures=10 error="Unexpected response code: 400 (Invalid check: TTL must be > 0 for TTL checks)"
    want: [{count: 2}]
  - name: one failure
    log: |
      2024-03-01T10:00:00.000Z [WARN]  consul.sync: failed to update services in Consul: error="Unexpected response code: 400 (Invalid check: TTL must be > 0 for TTL checks)"
    want: []
