id: raft-write-timeout
severity: warning
match:
  product: [consul, nomad, vault]
  says: {contains: timed out enqueuing operation}
threshold: {count: 3, within: 5m}
shows: cluster-degraded
summary: Writes time out waiting for the {{ with .Product }}{{ . }} {{ end }}leader, as seen from {{ .host }}
cause: |
  The leader could not even start these writes in time. Its disk or its followers are too slow for the
  rate of writes, or it is busy with a large snapshot.
fix: |
  Find the leader and watch its disk:

      {{ .process.command }} operator raft list-peers
      iostat -x 2

  Find and slow down the client that writes most, or give the servers faster disks.
links:
  - consul: https://developer.hashicorp.com/consul/docs/deploy/server/vm/requirements
  - nomad: https://developer.hashicorp.com/nomad/docs/monitor
verified:
  binary: [consul 1.7.3, nomad 1.11.3, vault 1.21.4]
