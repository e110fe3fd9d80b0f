id: raft-leadership-lost
severity: warning
match:
  product: [consul, nomad, vault]
  says:
    contains:
      - failed to contact quorum of nodes
      - leadership lost while committing log
      - 'has newer term, stopping replication'
# One loss logs several of these within a second, and mends itself.
threshold: {count: 2, within: 10m, for: 1m}
suppress:
  after: {is: shutdown-requested}
  for: 30s
shows: leader-unstable
summary: '{{ .host }} keeps losing the leadership of its {{ with .Product }}{{ . }} {{ end }}cluster'
cause: |
  A leader steps down when a majority does not answer in time, or when a follower that stopped hearing
  from it calls an election. The usual reasons are a slow disk, a starved CPU or packet loss between the
  servers. Requests in flight fail each time.
fix: |
  Look at disk latency, CPU steal and swapping on the servers, and at loss between them:

      iostat -x 2
      vmstat 2

  Give them faster disks and CPU of their own. Failing that, allow more time with raft_multiplier
  (performance_multiplier in Vault).
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/monitor
