tests:
  - name: no server
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] unable to start Consul server watcher: context deadline exceeded
    want:
      - status: pending
        summary: 'Consul''s Kubernetes controller cannot connect to the servers: context deadline exceeded'
  - name: it goes on
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] unable to start Consul server watcher: context deadline exceeded
      2024-03-01T10:00:30.000Z [ERROR] unable to start Consul server watcher: context deadline exceeded
      2024-03-01T10:01:00.000Z [ERROR] unable to start Consul server watcher: context deadline exceeded
      2024-03-01T10:01:30.000Z [ERROR] unable to start Consul server watcher: context deadline exceeded
      2024-03-01T10:02:00.000Z [ERROR] unable to start Consul server watcher: context deadline exceeded
      2024-03-01T10:02:30.000Z [ERROR] unable to start Consul server watcher: context deadline exceeded
    want: [{status: firing, count: 6}]
  - name: one attempt fails
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] unable to start Consul server watcher: context deadline exceeded
    want: []
