id: consul-leader-setup-failed
severity: critical
match:
  product: consul
  says: {contains: [failed to establish leadership, Not ready to serve consistent reads]}
threshold: {count: 2, within: 2m, for: 30s}
shows: cluster-degraded
summary: The Consul leader cannot take up its duties, as seen on {{ .host }}
cause: |
  A server that wins an election must first apply its log and set up ACLs, the mesh CA and autopilot.
  That is failing or taking too long, so it refuses consistent reads or hands leadership on, and the
  next leader may fail the same way.{{ with .error }} The error was: {{ . }}{{ end }}
fix: |
  Read the leader's log from its election on, and mend the step that fails. An unreachable CA provider
  and a slow disk are the usual causes:

      consul operator raft list-peers -stale
      consul connect ca get-config
