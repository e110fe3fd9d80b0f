id: gossip-name-conflict
severity: warning
match:
  product: [consul, nomad]
  any:
    - says: {contains: Conflicting address for, regex: 'address for (?P<member>\S+)\. Mine'}
    - says: {contains: Name conflict for, regex: 'conflict for .(?P<member>[\w.-]+)'}
    - says: {contains: [Node name conflicts with another node, minority in name conflict resolution]}
collect: [member]
shows: member-conflict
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
