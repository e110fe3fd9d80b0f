id: consul-backup-failed
severity: warning
match:
  product: consul
  any:
    - says:
        contains:
          - Error saving snapshot
          - Error verifying snapshot
          - Error restoring snapshot
          - failed to stream snapshot
          - failed to read snapshot file
          - failed to decompress snapshot
          - Snapshot RPC error
    - says: {contains: failed to restore snapshot}
      text: {contains: /v1/snapshot}
shows: resources-short
summary: Saving or restoring a Consul snapshot failed on {{ .host }}
cause: |
  The transfer was cut, the archive is damaged, or the request was refused. Both need a management token
  and a leader, and the server first writes the whole snapshot to its temporary folder. Until a save
  succeeds, the latest backup is older than you think.{{ with .error }} The error was: {{ . }}{{ end }}
fix: |
  Check for room in the server's TMPDIR, then save again directly from a server and verify the file. Add
  -stale if there is no leader:

      consul snapshot save backup.snap
      consul snapshot inspect backup.snap
