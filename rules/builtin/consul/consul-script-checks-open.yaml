id: consul-script-checks-open
severity: info
match:
  product: consul
  says: {contains: [Scripts are enabled on this agent from remote calls without ACLs, without allow_write_http_from is DANGEROUS]}
summary: 'Anyone who reaches Consul''s API on {{ .host }} can run commands there through a script check'
cause: |
  The agent has enable_script_checks and no ACLs, so it runs whatever script a registration names.
fix: |
  Replace that setting with enable_local_script_checks, and restart. Scripts that were registered through the
  API, as by Nomad, then stop working.

      {{ .process.restart }}
links:
  - https://developer.hashicorp.com/consul/docs/register/health-check/vm
verified:
  source: [consul 1.22.0 agent/agent.go, consul 1.22.0 agent/config/builder.go]
