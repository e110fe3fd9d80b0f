id: consul-agent-sync-blocked
severity: warning
match:
  product: consul
  text: {contains: [Coordinate update blocked by ACLs, Node info update blocked by ACLs]}
threshold: {count: 4, within: 5m}
explains: [consul-rpc-permission-denied]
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
tests:
  - name: updates refused for minutes
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
      2024-03-01T10:00:25.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
      2024-03-01T10:00:50.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
      2024-03-01T10:01:15.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
    want: [{severity: warning, count: 4}]
  - name: the moment between bootstrap and handing out tokens
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
      2024-03-01T10:00:10.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
    want: []
