tests:
  - name: a new address
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad: memberlist: Conflicting address for s1.global. Mine: 10.0.0.1:4648 Theirs: 10.0.0.8:4648 Old state: 0
    want: [{collected: {member: [s1.global]}}]
  - name: a member that had left
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad: memberlist: Updating address for left or failed node s1.global from 10.0.0.1:4648 to 10.0.0.8:4648
    want: []
