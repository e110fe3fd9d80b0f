tests:
  - name: for minutes
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad: memberlist: Got ping for unexpected node 'old.global' from=10.0.0.2:4648
      2024-03-01T10:00:30.000Z [WARN]  nomad: memberlist: Got ping for unexpected node 'old.global' from=10.0.0.2:4648
      2024-03-01T10:01:00.000Z [WARN]  nomad: memberlist: Got ping for unexpected node 'old.global' from=10.0.0.2:4648
      2024-03-01T10:02:00.000Z [WARN]  nomad: memberlist: Got ping for unexpected node 'old.global' from=10.0.0.2:4648
      2024-03-01T10:03:10.000Z [WARN]  nomad: memberlist: Got ping for unexpected node 'old.global' from=10.0.0.2:4648
    want: [{status: firing}]
  - name: until the old name fails
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad: memberlist: Got ping for unexpected node 'old.global' from=10.0.0.2:4648
      2024-03-01T10:00:01.000Z [WARN]  nomad: memberlist: Got ping for unexpected node 'old.global' from=10.0.0.2:4648
      2024-03-01T10:00:02.000Z [WARN]  nomad: memberlist: Got ping for unexpected node 'old.global' from=10.0.0.2:4648
    want: []
