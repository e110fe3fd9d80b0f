id: nomad-task-setup-failed
severity: warning
match:
  product: nomad
  says: {contains: [prerun failed, prestart failed, failed to setup alloc, Task hook failed]}
  unless:
    - is: shutdown-noise
    - says: {contains: template}
collect: [task, alloc_id]
shows: task-cannot-start
summary: Nomad on {{ .host }} could not prepare a task{{ with .task }} ({{ . }}){{ end }}
cause: |
  Before the driver starts a task, the client runs hooks that set up its services, sockets, devices,
  secrets and volumes. One of them failed, and the error names it.{{ with .error }} The error: {{ . }}{{
  end }}
fix: |
  1. Read the Setup Failure or Task hook failed event:

      nomad alloc status ALLOC

  2. Mend what the hook needs, then reschedule:

      nomad job eval -force-reschedule JOB
