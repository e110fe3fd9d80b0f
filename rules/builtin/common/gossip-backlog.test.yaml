tests:
  - name: a deep queue
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 900
    want:
      - status: pending
        summary: 'Gossip piles up in Consul: 900 messages wait to be sent'
