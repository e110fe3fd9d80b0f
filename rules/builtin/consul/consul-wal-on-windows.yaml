id: consul-wal-on-windows
severity: critical
match:
  product: consul
  says: {contains: failed initializing meta DB, regex: 'sync [^\n]+: (?:Access is denied|The handle is invalid)'}
resolve:
  when: {is: agent-started}
diagnosis: none
shows: setting-refused
summary: 'The Consul server {{ .host }} cannot start on Windows with the WAL log store, which syncs a directory'
cause: |
  Windows refuses to sync a directory, whatever its permissions, so the write-ahead log cannot be created.
fix: |
  Set `raft_logstore { backend = "boltdb" }` on this server, and start it:

      Start-Service consul
links:
  - https://developer.hashicorp.com/consul/docs/deploy/server/wal/revert-boltdb
verified:
  source: raft-wal 0.4.0 metadb/metadb.go
