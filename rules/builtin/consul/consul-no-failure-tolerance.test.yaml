tests:
  - name: two servers
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: bootstrap_expect = 2: A cluster with 2 servers will provide no failure tolerance.
    want:
      - status: firing
        summary: 'The Consul server expects a cluster of two, which stops when either fails'
  - name: three servers
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: bootstrap_expect > 0: expecting 3 servers
    want: []
