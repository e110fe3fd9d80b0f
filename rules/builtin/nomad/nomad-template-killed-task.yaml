id: nomad-template-killed-task
severity: warning
match:
  product: nomad
  says: {contains: 'Template failed: ', also_in: msg}
collect: [task, alloc_id]
shows: task-template-failed
summary: Nomad on {{ .host }} killed a task because its template failed{{ with .task }} ({{ . }}){{ end }}
cause: |
  The template could not be rendered, or used up its retries on Consul, Vault or Nomad's variables. The
  task is failed at once, even if it was running.
fix: |
  Read the template's error in the task's events, mend what it names, and start the task again:

      nomad alloc status ALLOC_ID
      nomad job eval -force-reschedule JOB
