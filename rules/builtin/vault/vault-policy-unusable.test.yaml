tests:
  - name: a policy that does not parse
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: failed to construct ACL: error="failed to get policy: failed to parse policy: invalid key"
      2024-03-01T10:00:30.000Z [ERROR] core: failed to construct ACL: error="failed to get policy: failed to parse policy: invalid key"
      2024-03-01T10:01:00.000Z [ERROR] core: failed to construct ACL: error="failed to get policy: failed to parse policy: invalid key"
    want: [{status: firing}]
  - name: a client that hangs up
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: failed to construct ACL: error="failed to get policy: context canceled"
    want: []
