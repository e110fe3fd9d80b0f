tests:
  - name: the wrong platform
    log: |
      2024-03-01T10:00:00.000Z [ERROR] secrets.system.system_1a2b: error occurred during enable mount: path=acme/ error="fork/exec /etc/vault.d/plugins/acme: exec format error"
    want: [{status: firing}]
  - name: a metadata run ends
    log: |
      2024-03-01T10:00:00.000Z [WARN]  secrets.acme.acme_1a2b: plugin failed to exit gracefully: metadata=true
    want: []
