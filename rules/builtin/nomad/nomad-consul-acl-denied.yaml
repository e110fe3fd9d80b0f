id: nomad-consul-acl-denied
severity: warning
match:
  product: nomad
  all:
    - says:
        contains:
          - update services in Consul
          - failed deregistering agent
          - 'consul.syncer: error in syncing'
          - consul agent is unavailable
          - failed to acquire consul self endpoint
          - error looking up Consul registrations
          - failed to retrieve checks from consul
          - updating check failed
          - unable to query Consul datacenters
    - says: {contains: ['response code: 403', ACL not found, Permission denied]}
threshold: {count: 2, within: 10m}
resolve:
  when: {is: nomad-services-synced}
shows: consul-denies
summary: Consul refuses the token of Nomad on {{ .host }}
cause: |
  The token that Nomad presents is missing, deleted or too weak. Services and checks are then not
  registered or removed, so traffic misses new allocations and still goes to stopped ones. "ACL not found"
  can also come from the deleted token of a stopped workload.
fix: |
  1. Check the token in Nomad's consul block. It needs agent and node read, and service write:

      CONSUL_HTTP_TOKEN=NOMADS_TOKEN consul acl token read -self

  2. Correct the token or its policy and restart Nomad, which also drops stale workload tokens. Tasks keep
  running.
links:
  - https://developer.hashicorp.com/nomad/docs/secure/acl/consul
