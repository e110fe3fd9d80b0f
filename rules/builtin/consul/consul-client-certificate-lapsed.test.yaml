tests:
  - name: a lapsed certificate
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.auto_config: agent's client certificate has expired
    want:
      - status: pending
        summary: 'The auto-encrypt certificate of Consul has expired, and it gets no new one'
  - name: it goes on
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.auto_config: agent's client certificate has expired
      2024-03-01T10:01:00.000Z [WARN]  agent.auto_config: agent's client certificate has expired
    want: [{status: firing, count: 2}]
  - name: a new certificate comes at once
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.auto_config: agent's client certificate has expired
    want: []
