id: consul-no-failure-tolerance
severity: info
match:
  product: consul
  says: {contains: A cluster with 2 servers will provide no failure tolerance}
summary: 'The Consul server {{ .host }} expects a cluster of two, which stops when either fails'
cause: |
  A leader needs a majority, and the majority of two is both. Even a restart of one server is an outage.
fix: |
  Add a third server, set bootstrap_expect to 3 on all, and see that each is a voter:

      consul operator raft list-peers
links:
  - https://developer.hashicorp.com/consul/docs/deploy/server/vm/bootstrap
verified:
  binary: consul 1.7.3
  source: consul 1.22.0 agent/config/builder.go
