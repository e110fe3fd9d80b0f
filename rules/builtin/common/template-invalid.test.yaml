tests:
  - name: an unknown function
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.template.server: template server error: error="(dynamic): parse: template: :3: function \"secrets2\" not defined"
    want: [{status: firing}]
  - name: a rendered one
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: (runner) rendered "(dynamic)" => "/srv/app/env"
    want: []
