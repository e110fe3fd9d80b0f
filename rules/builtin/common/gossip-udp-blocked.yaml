id: gossip-udp-blocked
severity: warning
match:
  product: [consul, nomad]
  says: {contains: network may be misconfigured}
extract:
  text: {regex: 'able to (?:connect to|reach) (?P<member>\S+)'}
threshold: {count: 4, within: 5m}
collect: [member]
shows: udp-blocked
summary: '{{ .host }} reaches other {{ with .Product }}{{ . }} {{ end }}members over TCP but not UDP{{ with .member }}: {{ . }}{{ end }}'
cause: |
  Gossip probes go over UDP and fall back to TCP. Only the fallback works, so a firewall, NAT or
  container port mapping drops UDP in at least one direction. News of members spreads slowly, and
  healthy ones may be marked failed.
fix: |
  Watch on the other member whether the packets arrive and are answered:

      tcpdump -ni any udp port {{ .process.gossip_port }}

  Allow UDP both ways{{ if eq .product "consul" }}, also on port 8302 between servers{{ end }}. After a container restart, stale NAT
  entries do the same. Clear only those of gossip:

      conntrack -D -p udp --dport {{ .process.gossip_port }}
links:
  - consul: https://developer.hashicorp.com/consul/docs/concept/gossip
  - nomad: https://developer.hashicorp.com/nomad/docs/deploy/production/requirements
verified:
  binary: [consul 1.7.3, nomad 1.11.3]
