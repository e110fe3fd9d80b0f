id: consul-deregister-blocked
severity: warning
match:
  product: consul
  message: {contains: deregistration blocked by ACLs}
  unless:
    fields:
      accessorID: [00000000-0000-0000-0000-000000000002, anonymous token]
collect: [service, check, accessorID]
shows: catalog-denied
summary: Consul on {{ .host }} is not allowed to remove stopped services from the catalog
cause: |
  The agent removes a service with the token that registered it or, since Consul 1.15, its agent token.
  {{ if .accessorID }}That token ({{ .accessorID }}) lacks write access to the service or the node.
  {{- else }}The log names no accessor: the token was deleted or has expired, or the agent has none.{{ end }}
  Until the removal succeeds, dead instances stay in the catalog.
fix: |
  1. See what the token may do, and restore its write access (older releases take -id):

      consul acl token read -accessor-id ACCESSOR

  2. If the token is gone, give the agent one that may write to its node, and keep tokens alive until
  their services have been removed:

      consul acl set-agent-token agent TOKEN
links:
  - https://developer.hashicorp.com/nomad/docs/v1.9.x/integrations/consul/acl
