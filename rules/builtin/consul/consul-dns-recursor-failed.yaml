id: consul-dns-recursor-failed
severity: warning
match:
  product: consul
  text: {contains: [recurse failed, all resolvers failed]}
unless: {level: [trace, debug]}
threshold: {count: 5, within: 2m}
summary: Consul's DNS on {{ .host }} gets no answer from its upstream resolvers
cause: |
  Names outside Consul's domain go to the configured recursors, which time out or refuse. They are down
  or blocked, or forward back to Consul in a loop. Such lookups are slow while one recursor answers, and
  fail when none does.
fix: |
  Ask each recursor directly. Then correct the recursors setting and restart the agent:

      dig @RECURSOR example.com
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
