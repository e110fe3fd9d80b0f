tests:
  - name: no server
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] unable to start Consul server watcher: context deadline exceeded
    want:
      - status: pending
        summary: 'Consul''s Kubernetes controller cannot connect to the servers: context deadline exceeded'
