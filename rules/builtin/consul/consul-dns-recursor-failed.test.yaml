tests:
  - name: lookups keep timing out
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.dns: recurse failed: error="read udp 10.0.0.9:4100->10.0.0.53:53: i/o timeout"
      2024-03-01T10:00:10.000Z [ERROR] agent.dns: recurse failed: error="read udp 10.0.0.9:4100->10.0.0.53:53: i/o timeout"
      2024-03-01T10:00:20.000Z [ERROR] agent.dns: recurse failed: error="read udp 10.0.0.9:4100->10.0.0.53:53: i/o timeout"
      2024-03-01T10:00:30.000Z [ERROR] agent.dns: recurse failed: error="read udp 10.0.0.9:4100->10.0.0.53:53: i/o timeout"
      2024-03-01T10:00:40.000Z [ERROR] agent.dns: recurse failed: error="read udp 10.0.0.9:4100->10.0.0.53:53: i/o timeout"
    want: [{severity: warning, count: 5}]
  - name: one timeout
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.dns: recurse failed: error="read udp 10.0.0.9:4100->10.0.0.53:53: i/o timeout"
    want: []
