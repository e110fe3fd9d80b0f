id: consul-rpc-permission-denied
severity: warning
match:
  product: consul
  any:
    - message: {contains: RPC failed to server}
      says: {contains: Permission denied}
    # A server calls itself, so it logs no failed RPC.
    - says: {contains: [lacks permission, 'making call: Permission denied', 'desc = Permission denied', 'state: Permission denied']}
      unless:
        says: {contains: [Request error, 'http: Request', url=/v1/, 'response code: 403']}
threshold: {count: 3, within: 5m}
collect: [method]
shows: consul-denies
summary: Consul's servers keep denying requests from {{ .host }}{{ with .method }} ({{ . }}){{ end }}
cause: |
  The token that these requests carry exists, but its policies do not allow them. A request with no
  token uses the agent's default token, or else the anonymous one.
fix: |
  Find the caller from the method. Since Consul 1.12 the error names the token's accessor and the
  permission that it lacks. Add that permission to one of the token's policies:

      consul acl token read -accessor-id ACCESSOR -expanded
