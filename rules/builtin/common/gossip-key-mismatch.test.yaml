tests:
  - name: an agent keeps trying
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad: memberlist: failed to receive: No installed keys could decrypt the message from=10.0.0.7:50112
      2024-03-01T10:00:10.000Z [ERROR] nomad: memberlist: failed to receive: No installed keys could decrypt the message from=10.0.0.7:50112
      2024-03-01T10:00:20.000Z [ERROR] nomad: memberlist: failed to receive: No installed keys could decrypt the message from=10.0.0.7:50112
    want: [{status: firing}]
  - name: one probe
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad: memberlist: failed to receive: Encryption is configured but remote state is not encrypted from=10.0.0.7:50112
    want: []
