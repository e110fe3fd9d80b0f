tests:
  - name: hours left
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.connect: signing (intermediate) certificate will expire soon: time_to_expiry=5h0m0s expiration=2024-03-01T15:00:00Z
    want:
      - status: firing
        summary: 'The signing certificate of Consul''s mesh CA has less than a day left, until 2024-03-01T15:00:00Z'
  - name: weeks left
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.connect: root certificate will expire soon: time_to_expiry=480h0m0s
    want: []
