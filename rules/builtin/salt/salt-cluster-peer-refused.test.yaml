tests:
  - name: a peer with another key
    log: |
      [ERROR   ] Event from peer failed authentication: 10.0.0.12
      [ERROR   ] Event from peer failed authentication: 10.0.0.12
      [ERROR   ] Event from peer failed authentication: 10.0.0.12
      [ERROR   ] Event from peer failed authentication: 10.0.0.12
      [ERROR   ] Event from peer failed authentication: 10.0.0.12
    want: [{status: firing, count: 5}]
  - name: a key exchange
    log: |
      [ERROR   ] Received new key from peer 10.0.0.12
    want: []
