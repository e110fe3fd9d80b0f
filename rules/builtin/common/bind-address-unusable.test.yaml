tests:
  - name: an address of another host
    log: |
      Error initializing listener of type tcp: listen tcp 203.0.113.9:8200: bind: cannot assign requested address
    want: [{status: firing}]
  - name: an outgoing connection
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: request failed: error="dial tcp [::1]:8500: connect: cannot assign requested address"
    want: []
  - name: a low port
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: Error starting agent: error="listen udp 127.0.0.1:53: bind: permission denied"
    want:
      - status: firing
        summary: 'Consul cannot listen on 127.0.0.1:53: its user is not allowed to'
