id: consul-script-checks-disabled
severity: warning
match:
  product: consul
  says: {contains: Scripts are disabled on this agent}
shows: definition-refused
summary: Consul on {{ .host }} refuses a service because its check runs a script
cause: |
  Script and Docker checks are off by default. The registration fails, and in a configuration file it
  stops the agent from starting.
fix: |
  Set enable_local_script_checks, which allows scripts from files only, and restart. Avoid
  enable_script_checks: it lets anyone who can register a service run commands here.

      {{ .process.restart }}
links:
  - https://developer.hashicorp.com/consul/docs/register/health-check/vm
verified:
  binary: consul 1.7.3
  source: consul 1.22.0 agent/agent.go
