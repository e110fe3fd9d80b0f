id: consul-no-known-servers
severity: warning
match:
  product: consul
  says: {contains: [No known Consul servers, No servers available]}
threshold: {count: 2, within: 2m, for: 30s}
resolve:
  when: {says: {contains: adding server}}
shows: no-servers
summary: Consul on {{ .host }} knows no servers, so it can answer nothing
cause: |
  The client has not joined the cluster, or has lost every server. Its join addresses may be wrong or
  stale, or port 8301 may be blocked. Discovery, KV and registration all fail on this host.
fix: |
  See whom it knows, and join a live server. Then put names that outlive the servers' addresses in
  retry_join:

      consul members
      consul join SERVER
