tests:
  - name: a log that may not be read
    log: |
      2026-03-01T10:00:00+00:00 web01 tocsin: [WARN] hub: node cannot read its logs: problem="/var/log/consul.log: permission denied"
    want: [{status: firing}]
  - name: it is put right
    log: |
      2026-03-01T10:00:00+00:00 web01 tocsin: [WARN] hub: node cannot read its logs: problem="/var/log/consul.log: permission denied"
      2026-03-01T10:05:00+00:00 web01 tocsin: [INFO] hub: node can read its logs again
    want: [{status: resolved}]
  - name: a node that only reports in
    log: |
      2026-03-01T10:00:00+00:00 web01 tocsin: [INFO] hub: node is sending heartbeats
    want: []
