tests:
  - name: writable by all
    log: |
      2024-03-01 10:00:00,000 [WARNING ] Wrong permissions for /etc/salt/autosign.conf, ignoring content
    want: [{fix: chmod go-w /etc/salt/autosign.conf}]
  - name: a key is accepted
    log: |
      2024-03-01 10:00:00,000 [INFO    ] Authentication accepted from web-1
    want: []
