id: nomad-image-pull-failed
severity: warning
match:
  product: nomad
  says:
    contains:
      - Failed to pull
      - unable to pull image
      - failed pulling container
      - Failed to find docker auth for repo
      - timeout pulling container
      - image pull aborted due to inactivity
collect: [task, alloc_id]
shows: task-misconfigured
summary: Nomad on {{ .host }} cannot pull a task's image{{ with .task }} ({{ . }}){{ end }}
cause: |
  The name or tag does not exist for this platform, the registry is out of reach or limits its rate, or
  the pull outlasted image_pull_timeout. Docker also tries a pull for a local image whose tag is latest.{{
  with .error }} The error: {{ . }}{{ end }}
fix: |
  1. Try it on this host (with podman for that driver):

      docker pull IMAGE

  2. Correct the name, log in or use a mirror against a rate limit, or raise image_pull_timeout in the
  task.
links:
  - https://developer.hashicorp.com/nomad/docs/job-declare/task-driver/docker
