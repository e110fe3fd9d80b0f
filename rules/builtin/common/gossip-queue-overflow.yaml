id: gossip-queue-overflow
severity: warning
match:
  product: [consul, nomad]
  any:
    - says: {contains: queue depth, regex: 'exceeds limit.*dropping messages'}
    - says: {contains: ['handler queue full, dropping message', Too many pending push]}
shows: peers-failing
summary: '{{ or .Product "The agent" }} on {{ .host }} is dropping gossip messages'
cause: |
  Messages arrive faster than the agent can handle or pass them on. Members join and leave at a great
  rate, many departed ones are still listed, two clusters have been joined by mistake, or the host is
  short of CPU.
fix: |
  Count the members by state, and look for ones that do not belong:

      {{ if eq .product "nomad" }}nomad server members{{ else }}consul members{{ end }}

  Prune departed members with force-leave -prune, slow down the churn, and give separate clusters
  separate gossip keys.
