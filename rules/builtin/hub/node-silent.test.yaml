tests:
  - name: a node dies
    log: |
      2026-03-01T10:00:00+00:00 web01 tocsin: [INFO] hub: node is sending heartbeats
      2026-03-01T10:06:00+00:00 web01 tocsin: [WARN] hub: node stopped sending heartbeats: since=2026-03-01T10:05:00Z
    want: [{status: firing}]
  - name: it comes back
    log: |
      2026-03-01T10:06:00+00:00 web01 tocsin: [WARN] hub: node stopped sending heartbeats: since=2026-03-01T10:05:00Z
      2026-03-01T10:09:00+00:00 web01 tocsin: [INFO] hub: node is sending heartbeats again
    want: [{status: resolved}]
  - name: a planned stop
    log: |
      2026-03-01T10:00:00+00:00 web01 tocsin: [INFO] hub: node was asked to stop
    want: []
