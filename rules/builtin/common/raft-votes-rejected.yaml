id: raft-votes-rejected
severity: warning
match:
  product: [consul, nomad, vault]
  says: {contains: [rejecting vote request, rejecting pre-vote request]}
threshold: {count: 3, within: 1m, for: 1m}
collect: [from, candidate]
shows: cluster-degraded
summary: '{{ .host }} keeps refusing to vote for another {{ with .Product }}{{ . }} {{ end }}server{{ with or .from .candidate }}, {{ . }}{{ end }}'
cause: |
  That server calls one election after another, while this one already has a leader, has a newer log, or
  does not count it as a member. It does not receive the leader's heartbeats, or it was removed from the
  peer set and still runs with its old data. It adds nothing to the cluster's tolerance of failure.
fix: |
  See whether it is a member:

      {{ or .product "PRODUCT" }} operator raft list-peers

  If it is, open the server port from the leader to it (8300 for Consul, 4647 for Nomad, 8201 for
  Vault). If it is not, stop it, move its Raft data aside and join it again.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/manage/outage-recovery
  - vault: https://developer.hashicorp.com/vault/docs/concepts/integrated-storage
