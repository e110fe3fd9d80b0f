id: consul-node-id-conflict
severity: warning
match:
  product: consul
  says: {contains: [has conflicting node ID, aliases existing node]}
shows: member-conflict
summary: Two Consul agents share a node ID, as seen on {{ .host }}
cause: |
  The node-id file in the data directory was copied with a machine image, or both IDs were derived from
  the same host. An agent renamed while its old name is still a member looks the same. The second agent
  is not allowed to join.
fix: |
  On the newer of the two clients, remove the ID so that a new one is made, and keep the file out of
  images:

      {{ .process.stop }} && rm DATA_DIR/node-id && {{ .process.start }}

  After a rename, remove the old name instead:

      consul force-leave -prune OLD_NAME
