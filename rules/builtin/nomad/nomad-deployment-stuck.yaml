id: nomad-deployment-stuck
severity: warning
match:
  product: nomad
  says:
    contains:
      - failed to auto promote deployment
      - failed to update deployment status
      - failed to determine whether to rollback job
# Promotion is tried again at each change of an allocation's health.
threshold: {count: 3, within: 10m, for: 2m}
collect: [deployment_id]
shows: scheduler-failing
summary: Nomad on {{ .host }} cannot move a deployment on{{ with .deployment_id }} ({{ . }}){{ end }}
cause: |
  The leader keeps failing to promote a deployment's canaries or to record its outcome, so the job stays
  between two versions.{{ with .error }} The error was: {{ . }}{{ end }}
fix: |
  See which group holds it up, then promote it or fail it yourself:

      nomad deployment status DEPLOYMENT_ID
      nomad deployment promote DEPLOYMENT_ID
      nomad deployment fail DEPLOYMENT_ID
