tests:
  - name: a Consul agent
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad: non-server in gossip pool: member=web-1
    want: [{fix: force-leave web-1}]
