tests:
  - name: a file left by root
    log: |
      ==> Error starting agent: Failed to start Raft: open /srv/state/raft/raft.db: permission denied
    want: [{status: firing}]
  - name: an ACL's refusal
    log: |
      2024-03-01T10:00:00.000Z [ERROR] http: request failed: method=GET path=/v1/operator/raft/configuration error="Permission denied"
    want: []
  - name: the audit log's directory
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: failed to create audit entry: error="mkdir /var/log/vault: permission denied"
    want: []
