id: consul-register-blocked
severity: warning
match:
  product: consul
  says: {contains: registration blocked by ACLs}
  unless:
    says: {contains: deregistration blocked}
threshold: {count: 2, within: 10m}
collect: [service, check]
shows: catalog-denied
summary: Consul on {{ .host }} is not allowed to register services, so nothing can discover them
cause: |
  The token that came with the service or check lacks write access to it, or has been
  deleted{{ with .accessorID }} (accessor {{ . }}){{ end }}. A definition with no token falls back to
  the default token, not the agent token. The service runs, but is missing or out of date in the
  catalog.
fix: |
  Create a token for the service, put it in the definition's token field, and reload:

      consul acl token create -service-identity SERVICE
      consul reload
