tests:
  - name: a deep queue
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 900
    want:
      - status: pending
        summary: 'Gossip piles up in Consul: 900 messages wait to be sent'
  - name: it goes on
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 900
      2024-03-01T10:01:00.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 900
      2024-03-01T10:02:00.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 900
      2024-03-01T10:03:00.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 900
      2024-03-01T10:04:00.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 900
      2024-03-01T10:05:00.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 900
      2024-03-01T10:06:00.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 900
      2024-03-01T10:07:00.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 900
    want: [{status: firing, count: 8}]
  - name: a queue that drains
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 900
      2024-03-01T10:00:02.000Z [WARN]  agent.server.serf.lan: serf: Intent queue depth: 900
    want: []
