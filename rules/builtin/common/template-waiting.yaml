id: template-waiting
severity: info
match:
  product: nomad
  text:
    contains: ['Missing: vault.', 'Missing: kv.', 'Missing: health.', 'Missing: catalog.', 'Missing: nomad.', 'Missing: connect.', 'Missing: file(']
    regex: 'Missing: (?P<dependency>[\w.]+\([^)]*\))'
collect: [dependency, task]
summary: 'A task on {{ .host }} is waiting for the data of its template: {{ .dependency }}'
cause: |
  A task does not start until its templates can be rendered. This key, variable, service or secret does
  not exist yet, or cannot be read. Nomad waits without limit for a missing key or variable.
fix: |
  See whether the task is still waiting, and for what:

      nomad alloc status ALLOC_ID

  Create the data or correct its path. For an optional value, use keyOrDefault or nomadVarExists.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/job-specification/template
tests:
  - name: a key that nobody wrote
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: task=web type=Template msg="Missing: kv.block(shop/db)" failed=false
    want: [{collected: {dependency: [kv.block(shop/db)], task: [web]}}]
  - name: a template that changed
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: task=web type="Restart Signaled" msg="Template with change_mode restart re-rendered"
    want: []
