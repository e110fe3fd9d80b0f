id: nomad-leader-setup-failed
severity: critical
match:
  product: nomad
  says: {contains: failed to establish leadership}
unless: {is: leadership-moved}
threshold: {count: 2, within: 2m, for: 30s}
shows: cluster-degraded
summary: The Nomad leader {{ .host }} cannot take up its duties
cause: |
  A server that wins an election must first restore its evaluations and periodic jobs. That keeps
  failing, so nothing is scheduled, and the next leader may fail the same way.{{ with .error }} The
  error was: {{ . }}{{ end }}
fix: |
  Find the leader, read its log from the election on, and mend what the error names:

      nomad operator raft list-peers -stale

  If it names a periodic job, stop that job:

      nomad job stop -purge JOB
