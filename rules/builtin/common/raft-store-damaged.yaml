id: raft-store-damaged
severity: critical
match:
  product: [consul, nomad, vault]
  any:
    - says:
        contains:
          - 'panic: log not found'
          - failed to get last log at index
          - failed to load current term
          - verification checksum FAILED
          - WAL is corrupt
          - failed to scan snapshot directory
          - failed to get snapshots
          - failed to list snapshots
    - all:
        - says: {contains: [invalid page type, invalid freelist page, already freed, 'freepages: failed to get all reachable pages', Page expected to be]}
        - says: {contains: 'panic'}
    - all:
        - says: {contains: [invalid database, checksum error, file size too small]}
        - says: {contains: [Failed to start Raft, failed to open bolt file, Error initializing storage of type raft]}
unless:
  # A Nomad client's own database, and faults that have a rule of their own.
  - text: {contains: [nomad/client/state, too many open files, permission denied]}
  # A CSI plugin's snapshots.
  - says: {contains: ['rpc error: code =', ListSnapshots]}
  - fields: {path: {prefix: /v1/volumes/snapshot}}
shows: data-damaged
summary: The Raft data of {{ or .Product "the agent" }} on {{ .host }} is damaged or missing
cause: |
  The server's database file is corrupt, or its snapshots are gone or do not fit its log. This follows
  a power loss, a full or failing disk, files that were deleted or copied while it ran, or a downgrade.
  Restarting does not mend it.
fix: |
  1. Check on another server that the cluster still has a leader:

      {{ or .product "PRODUCT" }} operator raft list-peers

  2. If so, stop this server, move its raft directory (for Vault also vault.db) aside, and start it. It
  joins and copies the state from the leader; Vault must be removed as a peer first, then joined and
  unsealed.
  3. If this was the only server, keep the files, start with empty data and restore the latest snapshot.
  Look in dmesg for disk errors either way.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/manage/outage-recovery
  - vault: https://developer.hashicorp.com/vault/docs/concepts/integrated-storage
