id: raft-bootstrap-conflict
severity: warning
match:
  product: [consul, nomad]
  says:
    contains:
      - Only one node should be in bootstrap mode
      - All nodes should expect the same number
      - has a conflicting expect value
      - Member has bootstrap mode. Expect disabled
      - peer has bootstrap mode. Expect disabled
shows: cluster-misformed
summary: The {{ with .Product }}{{ . }} {{ end }}servers disagree on how to form the cluster, as seen from {{ .host }}
cause: |
  More than one server has bootstrap set (or bootstrap_expect = 1), or their bootstrap_expect values
  differ. Each then leads a cluster of its own with separate data, or none is ever elected.
fix: |
  Ask each server who its peers are:

      {{ or .product "PRODUCT" }} operator raft list-peers -stale

  Remove bootstrap and give all the same bootstrap_expect. Keep the server with the data you need; stop
  the others, move their Raft data aside and start them again.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/configuration/server
