id: consul-node-name-reserved
severity: warning
match:
  product: consul
  says: {contains: [is reserved by node, Error while renaming Node ID]}
extract:
  - text: {regex: 'Node name (?P<node_name>\S+) is reserved by node (?P<old_id>[\w-]+)'}
shows: member-conflict
summary: >-
  {{ if .node_name }}The node {{ .node_name }}{{ else }}A node{{ end }} has a new ID, but Consul's catalog on
  {{ .host }} holds its name under the old one{{ with .old_id }}, {{ . }}{{ end }}
cause: |
  An agent came back with its old name and a new node ID, usually because its data directory was wiped;
  or two hosts use one name. The catalog refuses the node and its services for as long as the old entry
  looks alive.
fix: |
  If the old node is gone, remove it. Then keep the data directory across restarts, or pin node_id:

      consul catalog nodes -detailed
      consul force-leave -prune {{ .node_name }}
links:
  - https://developer.hashicorp.com/consul/docs/error-messages/consul
verified:
  recorded: consul 1.7.3
  binary: consul 1.7.3
  source: consul 1.22.0 agent/consul/state/catalog.go
