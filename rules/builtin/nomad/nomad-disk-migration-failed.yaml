id: nomad-disk-migration-failed
severity: warning
match:
  product: nomad
  text:
    contains:
      - error migrating data from previous alloc
      - unable to migrate data from previous alloc
      - 'unable to read previous alloc; skipping data migration'
collect: [alloc_id]
summary: An allocation on {{ .host }} started without its previous data
cause: |
  The group's ephemeral_disk asks for the old allocation's data, but the copy failed. The old node was
  down or its HTTP port out of reach, or the allocation had been collected. Migration is best effort, so
  the task starts with an empty directory.
fix: |
  1. If the data matters, copy it before the old node collects it:

      nomad alloc fs OLD_ALLOC alloc/data

  2. Let clients reach each other on port 4646, and keep data that must survive on a volume.
links:
  - https://developer.hashicorp.com/nomad/docs/job-specification/ephemeral_disk
tests:
  - name: the old node is gone
    log: |
      2024-03-01T10:00:00.000Z [WARN]  alloc_id=5c1e07aaR.runner_hook: error migrating data from previous alloc: alloc_id=5c1e07aa error="dial tcp 10.0.0.8:4646: i/o timeout"
    want: [{count: 1}]
  - name: a migration waits
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] client.alloc_migrator: waiting for remote previous alloc to terminate: alloc_id=5c1e07aa
    want: []
