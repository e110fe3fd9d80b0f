id: consul-server-rejoin-refused
severity: critical
match:
  product: consul
  text: {contains: refusing to rejoin cluster because server has been offline}
explains: [consul-start-failed, service-crash-loop, service-exited]
summary: The Consul server {{ .host }} refuses to start after being offline too long
cause: |
  The last-seen time in server_metadata.json is older than server_rejoin_age_max, seven days by default.
  The guard keeps a server with stale data from disturbing the cluster. A restored disk image or a jump
  of the clock trips it too.
fix: |
  If the rest of the cluster is healthy, move this server's data directory aside and let it resync. If
  this is the only server, or all were off together, keep the data and remove only the marker:

      rm DATA_DIR/server_metadata.json
      systemctl restart consul
tests:
  - name: a week away
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: startup error: error="refusing to rejoin cluster because server has been offline for more than the configured server_rejoin_age_max (168h0m0s) - consider wiping your data dir"
    want: [{severity: critical, count: 1}]
  - name: an ordinary rejoin
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server.serf.lan: serf: Re-joined to previously known node: consul-2: 10.0.0.2:8301
    want: []
