id: consul-node-name-reserved
severity: warning
match:
  product: consul
  says: {contains: [is reserved by node, Error while renaming Node ID]}
shows: member-conflict
summary: Consul's catalog holds a node's name under another ID, as seen on {{ .host }}
cause: |
  An agent came back with its old name and a new node ID, usually because its data directory was wiped;
  or two hosts use one name. The catalog refuses the node and its services for as long as the old entry
  looks alive.
fix: |
  If the old node is gone, remove it. Then keep the data directory across restarts, or pin node_id:

      consul catalog nodes -detailed
      consul force-leave -prune NODE
