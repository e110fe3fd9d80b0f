id: consul-no-known-servers
severity: warning
match:
  product: consul
  says: {contains: [No known Consul servers, No servers available]}
threshold: {count: 2, within: 2m, for: 30s}
resolve:
  when: {says: {contains: adding server}}
shows: no-servers
summary: 'Consul on {{ .host }} knows no servers: it has not joined the cluster, or has lost them all'
cause: |
  Its join addresses are missing, wrong or stale, the servers are down, or port 8301 is blocked. An agent uses
  retry_join only until its first join, so one whose servers all came back at new addresses stays alone.
  Discovery, KV and registration all fail on this host.
fix: |
  See whom it knows, and join a live server. Then put names that outlive the servers' addresses in
  retry_join:

      consul members
      consul join <SERVER>
links:
  - https://developer.hashicorp.com/consul/docs/reference/agent/configuration-file/join
verified:
  recorded: consul 1.7.3
  binary: consul 1.7.3
  source: [consul 1.22.0 agent/structs/errors.go, consul 1.22.0 agent/router/manager.go]
