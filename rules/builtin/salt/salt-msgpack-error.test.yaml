tests:
  - name: a damaged cache
    log: |
      [CRITICAL] Could not deserialize msgpack message. This often happens when trying to read a file not in binary mode.
      [CRITICAL] Could not deserialize msgpack message. This often happens when trying to read a file not in binary mode.
      [CRITICAL] Could not deserialize msgpack message. This often happens when trying to read a file not in binary mode.
    want: [{status: firing, count: 3}]
  - name: a port scan
    log: |
      [CRITICAL] Could not deserialize msgpack message. This often happens when trying to read a file not in binary mode.
    want: []
