tests:
  - name: a new server on Windows
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: Error starting agent: error="Failed to start Consul server: Failed to start Raft: fail to open write-ahead-log: failed initializing meta DB: sync C:\\consul\\raft\\wal: Access is denied."
    want:
      - status: firing
        summary: 'The Consul server cannot start on Windows with the WAL log store, which syncs a directory'
  - name: a folder that is closed to the user
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: Error starting agent: error="Failed to start Raft: failed initializing meta DB: open /opt/consul/raft/wal/wal-meta.db: permission denied"
    want: []
