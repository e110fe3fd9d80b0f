tests:
  - name: a reload is refused
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.template.server: template server error: error="failed to execute command \"systemctl reload web\" from \"a.tpl\" => \"/srv/a\": child: command exited with a non-zero exit status"
    want: [{status: firing}]
  - name: a command that is run
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: (runner) executing command "systemctl reload web" from "a.tpl" => "/srv/a"
    want: []
