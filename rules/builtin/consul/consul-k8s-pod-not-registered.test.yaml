tests:
  - name: no Service
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [INFO]  Unable to find registered services; retrying
    want:
      - status: pending
        summary: 'The pod is stuck in Consul''s connect-init: its service is not registered in Consul'
  - name: two Services
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] There are multiple Consul services registered for this pod when there must only be one.
    want:
      - status: pending
        summary: 'The pod is stuck in Consul''s connect-init: several Kubernetes Services select it'
  - name: it goes on
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [INFO]  Unable to find registered services; retrying
      2024-03-01T10:00:30.000Z [INFO]  Unable to find registered services; retrying
      2024-03-01T10:01:00.000Z [INFO]  Unable to find registered services; retrying
      2024-03-01T10:01:30.000Z [INFO]  Unable to find registered services; retrying
    want: [{status: firing, count: 4}]
  - name: the usual wait at a start
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [INFO]  Unable to find registered services; retrying
      2024-03-01T10:00:02.000Z [INFO]  Unable to find registered services; retrying
      2024-03-01T10:00:04.000Z [INFO]  Connect initialization completed
    want: []
