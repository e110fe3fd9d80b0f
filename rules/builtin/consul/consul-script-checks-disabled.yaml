id: consul-script-checks-disabled
severity: warning
match:
  product: consul
  text: {contains: Scripts are disabled on this agent}
explains: [consul-registration-invalid, consul-reload-failed]
summary: Consul on {{ .host }} refuses a service because its check runs a script
cause: |
  Script and Docker checks are off by default. The registration fails, and in a configuration file it
  stops the agent from starting.
fix: |
  Set enable_local_script_checks, which allows scripts from files only, and restart. Avoid
  enable_script_checks: it lets anyone who can register a service run commands here.

      systemctl restart consul
tests:
  - name: a script in a definition
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: Error starting agent: error="Failed to register service 'db': Scripts are disabled on this agent; to enable, configure 'enable_script_checks' or 'enable_local_script_checks' to true"
    want: [{severity: warning, count: 1}]
  - name: the advice about remote scripts
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: using enable-script-checks without ACLs and without allow_write_http_from is DANGEROUS
    want: []
