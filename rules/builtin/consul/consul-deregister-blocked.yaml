id: consul-deregister-blocked
severity: warning
match:
  product: consul
  message: {contains: deregistration blocked by ACLs}
  unless:
    fields:
      accessorID: [00000000-0000-0000-0000-000000000002, anonymous token]
collect: [service, check, accessorID]
explains: [consul-rpc-permission-denied]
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
tests:
  - name: a named accessor
    log: |
      2024-03-01T10:00:00.100Z [WARN]  agent: Service deregistration blocked by ACLs: service=web-1 accessorID=6a1253d2-1785-24fd-91c2-f8e78c745511
    want: [{severity: warning, collected: {accessorID: [6a1253d2-1785-24fd-91c2-f8e78c745511]}}]
  - name: an empty accessor, and the format before hclog
    log: |
      2024-03-01T10:00:00.100Z [WARN]  agent: Check deregistration blocked by ACLs: check=web-1-http accessorID=
      2024/03/01 10:00:01 [WARN] agent: Service "web-1" deregistration blocked by ACLs
    want: [{count: 2}]
  - name: the anonymous token has its own rule
    log: |
      2024-03-01T10:00:00.100Z [WARN]  agent: Service deregistration blocked by ACLs: service=web-1 accessorID="anonymous token"
    want: []
