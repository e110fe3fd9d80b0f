id: gossip-name-conflict
severity: warning
match:
  product: [consul, nomad]
  any:
    - text: {contains: Conflicting address for, regex: 'address for (?P<member>\S+)\. Mine'}
    - text: {contains: Name conflict for, regex: 'conflict for .(?P<member>[\w.-]+)'}
    - text: {contains: [Node name conflicts with another node, minority in name conflict resolution]}
collect: [member]
explains: [
  gossip-join-failed, gossip-member-flapping, gossip-stale-member, consul-no-known-servers,
  consul-node-name-reserved, consul-reconcile-failing]
summary: Two addresses claim one {{ with .Product }}{{ . }} {{ end }}node name{{ with .member }} ({{ . }}){{ end }}, as seen from {{ .host }}
cause: |
  Two agents have the same name, as cloned machines do, or one came back at a new address without having
  left. The newcomer is kept out while the old entry lives, and may shut itself down.
fix: |
  See which address holds the name:

      {{ if eq .product "nomad" }}nomad server members{{ else }}consul members{{ end }}

  If both agents run, rename one. If the old one is gone, force it out:

      {{ if eq .product "nomad" }}nomad server force-leave{{ else }}consul force-leave{{ end }} -prune NAME
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/configuration
tests:
  - name: a new address
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad: memberlist: Conflicting address for s1.global. Mine: 10.0.0.1:4648 Theirs: 10.0.0.8:4648 Old state: 0
    want: [{collected: {member: [s1.global]}}]
  - name: a member that had left
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad: memberlist: Updating address for left or failed node s1.global from 10.0.0.1:4648 to 10.0.0.8:4648
    want: []
