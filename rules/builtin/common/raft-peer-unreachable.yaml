id: raft-peer-unreachable
severity: warning
match:
  product: [consul, nomad, vault]
  says:
    contains: [failed to heartbeat to, failed to appendEntries to, failed to make requestVote RPC, using fallback address]
extract:
  text: {regex: '(?i)(?:failed to|fallback address).*?(?:peer=|fallback=|(?:"peer"|"Address"):"|voter \S+ |\b )(?P<peer_address>[\w.-]+:\d+)'}
# Longer than a restart takes.
threshold: {count: 2, within: 45s, for: 1m}
resolve: {quiet: 5m}
collect: [peer_address]
shows: {condition: unreachable, about: {address: peer_address}}
summary: '{{ .host }} cannot reach a server of its {{ with .Product }}{{ . }} {{ end }}cluster{{ with .peer_address }}: {{ . }}{{ end }}'
cause: |
  A server in the peer set is down, sealed, blocked or at a new address. It still counts towards the
  quorum, so the cluster can stand one failure fewer than it seems to.
fix: |
  See which server it is, then start it or open its port (8300 for Consul, 4647 for Nomad, 8201 for
  Vault):

      {{ or .product "PRODUCT" }} operator raft list-peers

  If it is gone for good, remove it:

      {{ if eq .product "vault" }}vault operator raft remove-peer ID{{ else if eq .product "nomad" }}nomad operator raft remove-peer -peer-id=ID{{ else }}consul operator raft remove-peer -id=ID{{ end }}
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/manage/outage-recovery
  - vault: https://developer.hashicorp.com/vault/docs/concepts/integrated-storage
