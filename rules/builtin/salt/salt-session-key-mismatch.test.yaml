tests:
  - name: minions keep the old key
    log: |
      [ERROR   ] Bad load from minion: AuthenticationError: message authentication failed
      [ERROR   ] Bad load from minion: AuthenticationError: message authentication failed
      [ERROR   ] Bad load from minion: AuthenticationError: message authentication failed
      [ERROR   ] Bad load from minion: AuthenticationError: message authentication failed
      [ERROR   ] Bad load from minion: AuthenticationError: message authentication failed
    want: [{status: firing, count: 5}]
  - name: a rotation
    log: |
      [INFO    ] Rotating master AES key
      [ERROR   ] Bad load from minion: AuthenticationError: message authentication failed
    want: []
