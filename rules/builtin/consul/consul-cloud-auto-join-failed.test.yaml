tests:
  - name: no right to list instances
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: Cannot discover address: cluster=LAN address="provider=aws tag_key=role tag_value=consul" error="discover-aws: DescribeInstancesInput failed: UnauthorizedOperation"
      2024-03-01T10:00:30.000Z [ERROR] agent: Cannot discover address: cluster=LAN address="provider=aws tag_key=role tag_value=consul" error="discover-aws: DescribeInstancesInput failed: UnauthorizedOperation"
      2024-03-01T10:01:00.000Z [ERROR] agent: Cannot discover address: cluster=LAN address="provider=aws tag_key=role tag_value=consul" error="discover-aws: DescribeInstancesInput failed: UnauthorizedOperation"
    want: [{severity: warning, count: 3}]
  - name: a lookup that works
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: discover-aws: Found 3 reservations: cluster=LAN
      2024-03-01T10:00:30.000Z [INFO]  agent: discover-aws: Found 3 reservations: cluster=LAN
      2024-03-01T10:01:00.000Z [INFO]  agent: discover-aws: Found 3 reservations: cluster=LAN
    want: []
