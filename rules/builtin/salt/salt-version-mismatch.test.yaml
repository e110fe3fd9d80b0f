tests:
  - name: an old minion
    log: |
      [WARNING ] Rejected authentication attempt from minion 'db07' using protocol version 2 (minimum required: 3)
    want: [{status: firing, count: 1}]
  - name: an old minion that is still served
    log: |
      [WARNING ] Minion using legacy request server protocol, please upgrade db07
    want: []
  - name: a sign-in that names no algorithm
    log: |
      [ERROR   ] Bad load from minion: KeyError: 'enc_algo'
    want: [{status: firing}]
