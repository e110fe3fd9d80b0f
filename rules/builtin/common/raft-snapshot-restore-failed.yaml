id: raft-snapshot-restore-failed
severity: critical
match:
  product: [consul, nomad, vault]
  text:
    contains:
      - failed to restore snapshot
      - failed to load any existing snapshots
      - failed to restore any of the available snapshots
      - CRC checksum failed
unless:
  # The answer to one API call, which the agent survives.
  - text: {contains: [Request error, 'http: Request', request failed]}
explains: [
  go-panic, raft-snapshot-transfer-failed, service-crash-loop, service-exited, consul-start-failed,
  nomad-agent-start-failed, vault-startup-refused, vault-storage-init-failed]
summary: '{{ or .Product "The agent" }} on {{ .host }} cannot restore a Raft snapshot'
cause: |
  The snapshot is damaged, or a newer release wrote it: "Unrecognized msg type" means that this server
  runs an older release than the one that made the snapshot. A server that cannot load its snapshot
  cannot start or catch up.
fix: |
  Compare the release with that of the other servers, and go back to the newest one that has run here:

      {{ or .product "PRODUCT" }} version

  If the snapshot is damaged and the cluster has a leader, stop this server, move its Raft data aside
  and let it join again. Otherwise restore an earlier backup.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/manage/outage-recovery
  - vault: https://developer.hashicorp.com/vault/docs/concepts/integrated-storage
tests:
  - name: a downgrade
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.raft: failed to restore snapshot: id=4-900-17 error="Unrecognized snapshot type: 27"
    want: [{status: firing}]
  - name: a restore that works
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad.raft: restored from snapshot: id=4-900-17
    want: []
  - name: a refused API call
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/snapshot from=10.0.0.9:41000 error="failed to restore snapshot: unexpected EOF"
    want: []
