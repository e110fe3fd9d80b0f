tests:
  - name: a directory of another user
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.template.server: template server error: error="error rendering \"a.tpl\" => \"/srv/app/env\": failed writing file: open /srv/app/123: permission denied"
    want: [{status: firing}]
  - name: a rendered one
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: (runner) rendered "a.tpl" => "/srv/app/env"
    want: []
