tests:
  - name: the bus is gone
    log: |
      [ERROR   ] Unable to connect pusher: Stream is closed
      [ERROR   ] Unable to connect pusher: Stream is closed
      [ERROR   ] Unable to connect pusher: Stream is closed
      [ERROR   ] Unable to connect pusher: Stream is closed
      [ERROR   ] Unable to connect pusher: Stream is closed
    want: [{status: firing, count: 5}]
  - name: a shutdown
    log: |
      [WARNING ] Master received a SIGTERM. Exiting.
      [ERROR   ] Unable to connect pusher: Stream is closed
    want: []
