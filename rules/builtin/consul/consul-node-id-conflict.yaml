id: consul-node-id-conflict
severity: warning
match:
  product: consul
  text: {contains: [has conflicting node ID, aliases existing node]}
explains: [consul-no-known-servers, gossip-join-failed]
summary: Two Consul agents share a node ID, as seen on {{ .host }}
cause: |
  The node-id file in the data directory was copied with a machine image, or both IDs were derived from
  the same host. An agent renamed while its old name is still a member looks the same. The second agent
  is not allowed to join.
fix: |
  On the newer of the two clients, remove the ID so that a new one is made, and keep the file out of
  images:

      systemctl stop consul && rm DATA_DIR/node-id && systemctl start consul

  After a rename, remove the old name instead:

      consul force-leave -prune OLD_NAME
tests:
  - name: a cloned image
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.client.memberlist.lan: memberlist: ignoring alive message for 'web-2': Member 'web-2' has conflicting node ID '0d6c1f52-7a11-4c0e-9d53-1b2f3a4c5d6e' with member 'web-1'
    want: [{severity: warning, count: 1}]
  - name: a new ID
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent: Using random ID as node ID: id=0d6c1f52-7a11-4c0e-9d53-1b2f3a4c5d6e
    want: []
