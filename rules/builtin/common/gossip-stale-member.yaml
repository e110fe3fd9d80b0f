id: gossip-stale-member
severity: warning
match:
  product: [consul, nomad]
  says: {contains: Got ping for unexpected node}
threshold: {count: 3, within: 5m, for: 2m}
shows: peers-failing
summary: '{{ .host }} keeps getting {{ with .Product }}{{ . }} {{ end }}probes that are meant for another node'
cause: |
  Other members know this address under another name. The host was renamed, it took over the address of
  a member that never left, or two agents advertise the same address.
fix: |
  Look for two names with one address:

      {{ if eq .product "nomad" }}nomad server members{{ else }}consul members{{ end }}

  Force the old name out with force-leave -prune, or give each agent an advertise address of its own.
