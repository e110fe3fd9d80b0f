tests:
  - name: alone for a minute
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.anti_entropy: failed to sync remote state: error="No known Consul servers"
      2024-03-01T10:00:30.000Z [ERROR] agent.anti_entropy: failed to sync remote state: error="No known Consul servers"
      2024-03-01T10:01:00.000Z [ERROR] agent.anti_entropy: failed to sync remote state: error="No known Consul servers"
    want: [{severity: warning, count: 3}]
  - name: the first sync comes before the join
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.router.manager: No servers available
      2024-03-01T10:00:00.000Z [ERROR] agent.anti_entropy: failed to sync remote state: error="No known Consul servers"
      2024-03-01T10:00:00.000Z [INFO]  agent.client: adding server: server="consul-1 (Addr: tcp/10.0.0.1:8300) (DC: dc1)"
      2024-03-01T10:00:45.000Z [WARN]  agent.router.manager: No servers available
      2024-03-01T10:00:45.000Z [ERROR] agent.anti_entropy: failed to sync remote state: error="No known Consul servers"
      2024-03-01T10:00:45.000Z [INFO]  agent.client: adding server: server="consul-1 (Addr: tcp/10.0.0.1:8300) (DC: dc1)"
    want: []
