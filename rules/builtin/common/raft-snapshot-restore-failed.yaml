id: raft-snapshot-restore-failed
severity: critical
match:
  product: [consul, nomad, vault]
  says:
    contains:
      - failed to restore snapshot
      - failed to load any existing snapshots
      - failed to restore any of the available snapshots
      - CRC checksum failed
unless:
  # The answer to one API call, which the agent survives.
  - says: {contains: [Request error, 'http: Request', request failed]}
shows: data-damaged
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
