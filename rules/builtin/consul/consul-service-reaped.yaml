id: consul-service-reaped
severity: info
match:
  product: consul
  says: {contains: [has been critical for too long, deregistered service with critical health]}
unless:
  level: error
collect: [service]
shows: check-failing
summary: Consul on {{ .host }} removed a service whose check stayed critical{{ with .service }} ({{ . }}){{ end }}
cause: |
  The check failed for longer than its deregister_critical_service_after. That is meant for instances
  that are gone. One that recovers stays out of the catalog until it registers again.
fix: |
  If the service should be there, mend it and have it register again. For one that is defined in a file:

      consul reload
links:
  - https://developer.hashicorp.com/consul/docs/register/health-check/vm
verified:
  binary: consul 1.7.3
  source: consul 1.22.0 agent/agent.go
