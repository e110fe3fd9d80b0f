id: node-logs-unreadable
severity: warning
match:
  program: tocsin
  module: hub
  message: {prefix: node cannot read its logs}
group_by: [host]
resolve:
  when:
    program: tocsin
    module: hub
    message: {prefix: [node can read its logs again, node was asked to stop]}
  # The hub says it again every hour while it lasts.
  quiet: 90m
diagnosis: none
summary: Tocsin on {{ .host }} cannot read its logs, and would miss an incident in them
cause: 'It told the hub: {{ .problem }}'
fix: |
  On {{ .host }}, restore the log or Tocsin's access to it, or take it out of Tocsin's sources. Reading resumes by itself.
