id: nomad-node-down
severity: warning
match:
  product: nomad
  any:
    - text: {contains: [node TTL expired, Node heartbeat missed]}
    - text: {contains: "' TTL expired", regex: "node '(?P<node_id>[^']+)' TTL expired"}
collect: [node_id]
summary: 'A Nomad client stopped sending heartbeats to {{ .host }}{{ with .node_id }}: {{ . }}{{ end }}'
cause: |
  The leader heard nothing from the node in time and marked it down or disconnected, so its allocations
  are replaced elsewhere. The client is stopped, overloaded or cut off. If many nodes go together, suspect
  the leader or its network instead.
fix: |
  1. Find the node, and read the agent's log there:

      nomad node status NODE
      journalctl -u nomad -n 100

  2. If nodes come back by themselves after short stalls, raise heartbeat_grace on the servers. Drain
  nodes before you remove them:

      nomad node drain -enable NODE
links:
  - https://developer.hashicorp.com/nomad/docs/configuration/server
tests:
  - name: the current and the old wording
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.heartbeat: node TTL expired: node_id=7b20c4d1
      2024/03/01 10:00:20.000000 [WARN] nomad.heartbeat: node '90fe11c3' TTL expired
    want: [{count: 2}]
  - name: Raft's own heartbeat
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.raft: heartbeat timeout reached, starting election: last-leader=
    want: []
