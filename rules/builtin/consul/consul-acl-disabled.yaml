id: consul-acl-disabled
severity: warning
match:
  product: consul
  says: {contains: ACL support disabled}
threshold: {count: 3, within: 5m, for: 1m}
summary: Something keeps calling Consul's ACL API on {{ .host }}, but ACLs are off
cause: |
  This agent or its servers run without acl.enabled. The caller expects to log in or manage tokens, and
  cannot. If ACLs are meant to be on, the cluster is not enforcing them.
fix: |
  See what the agent runs with. Set acl.enabled on every agent, servers first, and restart them; or turn
  ACLs off in the caller:

      curl -s localhost:8500/v1/agent/self | jq .DebugConfig.ACLsEnabled
links:
  - https://developer.hashicorp.com/consul/docs/secure/acl/troubleshoot
verified:
  binary: consul 1.7.3
  source: consul 1.22.0 agent/agent_endpoint.go
