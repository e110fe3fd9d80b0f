tests:
  - name: a week away
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: startup error: error="refusing to rejoin cluster because server has been offline for more than the configured server_rejoin_age_max (168h0m0s) - consider wiping your data dir"
    want: [{severity: critical, count: 1}]
  - name: an ordinary rejoin
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server.serf.lan: serf: Re-joined to previously known node: consul-2: 10.0.0.2:8301
    want: []
