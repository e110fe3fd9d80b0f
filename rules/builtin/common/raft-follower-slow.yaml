id: raft-follower-slow
severity: warning
match:
  product: [consul, nomad, vault]
  level: [warn, {exists: false}]
  message: {regex: '(?i)^(raft: )?failed to contact( \S+ in \S+)?$'}
  says: {contains: failed to contact}
extract:
  - text: {regex: '(?i)failed to contact (?P<follower>\S+) in \S'}
  - text: {regex: 'server-id(?:=|":")(?P<follower>[\w.:-]+)'}
# Stopping a follower logs three of these in a few seconds.
threshold: {count: 7, within: 10m, for: 2m}
collect: [server-id]
shows: cluster-degraded
summary: >-
  The {{ with .Product }}{{ . }} {{ end }}leader on {{ .host }} waits too long for an answer from {{ if .follower }}the
  follower {{ .follower }}{{ else }}its followers{{ end }}
cause: |
  A follower did not answer within the leader's lease, again and again. Its disk is slow to sync, its
  CPU is starved, or the link to it is slow. When a majority is late at once, the leader steps down.
fix: |
  Look up the server's ID, then watch the disk and CPU there:

      {{ .process.command }} operator raft list-peers
      iostat -x 2

  Move its data to a faster disk, or check for a cloud volume that has used up its burst credit.
links:
  - consul: https://developer.hashicorp.com/consul/docs/deploy/server/vm/requirements
  - nomad: https://developer.hashicorp.com/nomad/docs/monitor
verified:
  recorded: [consul 1.7.3, nomad 1.11.3, vault 2.0.1]
  binary: [consul 1.7.3, nomad 1.11.3, vault 1.21.4]
