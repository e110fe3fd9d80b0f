id: nomad-artifact-download-failed
severity: warning
match:
  product: nomad
  any:
    - says: {contains: [failed to download artifact, Failed Artifact Download, getter subprocess failed], also_in: OUTPUT}
    - all:
        - says: {contains: prestart hook}
        - says: {contains: '"artifacts" failed'}
collect: [task, alloc_id]
shows: task-misconfigured
summary: Nomad on {{ .host }} cannot download a task's artifact{{ with .task }} ({{ . }}){{ end }}
cause: |
  The source is wrong or out of reach, wants credentials, or fails its checksum. Since 1.5 the download
  runs in a sandbox, which hides most of the host's files and environment from it. The task cannot
  start.{{ with .error }} The error: {{ . }}{{ end }}
fix: |
  1. Read the downloader's own output, and try the source from this host:

      journalctl -u nomad | grep client.artifact
      curl -fIL SOURCE

  2. Correct the job's artifact block. Limits and sandbox settings are in the client's artifact block.
links:
  - https://developer.hashicorp.com/nomad/docs/job-specification/artifact
