id: consul-node-name-reserved
severity: warning
match:
  product: consul
  text: {contains: [is reserved by node, Error while renaming Node ID]}
explains: [consul-reconcile-failing]
summary: Consul's catalog holds a node's name under another ID, as seen on {{ .host }}
cause: |
  An agent came back with its old name and a new node ID, usually because its data directory was wiped;
  or two hosts use one name. The catalog refuses the node and its services for as long as the old entry
  looks alive.
fix: |
  If the old node is gone, remove it. Then keep the data directory across restarts, or pin node_id:

      consul catalog nodes -detailed
      consul force-leave -prune NODE
tests:
  - name: a rebuilt host
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.fsm: EnsureRegistration failed: error="failed inserting node: Error while renaming Node ID: "1a": Node name web-1 is reserved by node 2b with name web-1"
    want: [{severity: warning, count: 1}]
  - name: an ordinary sync
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: Synced node info
    want: []
