id: consul-agent-sync-blocked
severity: warning
match:
  product: consul
  says: {contains: [Coordinate update blocked by ACLs, Node info update blocked by ACLs]}
threshold: {count: 4, within: 5m}
shows: catalog-denied
summary: Consul on {{ .host }} is not allowed to update its own node in the catalog
cause: |
  The agent has no agent token, or one without write access to this node's name{{ with .accessorID }}
  (it used {{ . }}){{ end }}. An accessor that starts with agent-recovery means that the recovery secret
  is also set as an ordinary token. The node's addresses, metadata and network coordinates go stale.
fix: |
  Create a token for this node and give it to the agent. It survives a restart only with
  acl.enable_token_persistence, or as acl.tokens.agent in the configuration:

      consul acl token create -node-identity NODE:DATACENTER
      consul acl set-agent-token agent TOKEN
