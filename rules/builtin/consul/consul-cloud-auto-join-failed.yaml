id: consul-cloud-auto-join-failed
severity: warning
match:
  product: consul
  any:
    - text: {contains: [Cannot discover address, No servers to join]}
    - level: error
      text: {regex: 'discover-[a-z0-9]+: ', contains: discover-}
threshold: {count: 3, within: 5m}
resolve:
  when: {text: {contains: [Join cluster completed, Join LAN completed]}}
explains: [consul-no-known-servers, gossip-join-failed]
summary: Consul on {{ .host }} finds no servers through cloud auto-join
cause: |
  The provider's API refused the lookup, or no instance has the tag in retry_join. The host needs
  credentials that may list instances, such as ec2:DescribeInstances, and the right region. The agent
  stays outside the cluster.{{ with .error }} The error was: {{ . }}{{ end }}
fix: |
  Repeat the lookup with this host's credentials, and correct the role or the tag. On AWS:

      aws ec2 describe-instances --filters Name=tag:KEY,Values=VALUE

  To get by meanwhile:

      consul join SERVER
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
