id: raft-no-leader
severity: critical
match:
  product: [consul, nomad, vault]
  says:
    contains:
      - No cluster leader
      - Raft leader not found in server lookup mapping
      - Election timeout reached
      - 'no known peers, aborting election'
      - 'not part of stable configuration, aborting election'
# A healthy election is over in under 10 s. An idle agent logs the error about twice a minute.
threshold: {count: 2, within: 45s, for: 30s}
resolve:
  when:
    says: {contains: [New leader elected, cluster leadership acquired, entering leader state, node registration complete]}
  quiet: 5m
diagnosis: none
shows: no-leader
summary: '{{ .host }} sees no leader in its {{ with .Product }}{{ . }} {{ end }}cluster'
cause: |
  A leader needs the votes of a majority of the servers in the peer set. Too many are down, cut off or
  at a new address, or a new cluster has fewer servers than bootstrap_expect. Until one is elected,
  writes and most reads fail. If the other servers do have a leader, it is this one that is cut off.
fix: |
  1. Find out which servers are running, and start the others. Vault servers must also be unsealed.

      {{ if eq .product "vault" }}vault status{{ else }}{{ or .product "PRODUCT" }} operator raft list-peers -stale{{ end }}

  2. Check that they reach each other on the server port: 8300 for Consul, 4647 for Nomad, 8201 for
  Vault.
  3. Only if a majority is gone for good: stop the survivors, back up their data, list them in
  raft/peers.json on each, and start them. This can lose the latest writes.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/manage/outage-recovery
  - vault: https://developer.hashicorp.com/vault/docs/concepts/integrated-storage
