tests:
  - name: a duplicate ID
    log: |
      [ERROR   ] Authentication attempt from web01 failed, the public keys did not match. This may be an attempt to compromise the Salt cluster.
      [ERROR   ] Authentication attempt from web02 failed, the public key in pending did not match. This may be an attempt to compromise the Salt cluster.
    want: [{count: 2, collected: {minion: [web01, web02]}}]
  - name: an accepted minion
    log: |
      [INFO    ] Authentication accepted from web01
    want: []
