id: consul-acl-not-found
severity: warning
match:
  product: consul
  says: {contains: ACL not found}
threshold: {count: 3, within: 2m, for: 30s}
collect: [method]
shows: consul-token-unknown
summary: Consul on {{ .host }} is being sent an ACL token that does not exist
cause: |
  The token was deleted, has expired, was mistyped, or has not been replicated to this datacenter. If
  coordinate updates or syncs fail, it is the agent's own token; otherwise it belongs to a caller or a
  proxy. A token saved in the data directory's acl-tokens.json overrides the one in the configuration.
fix: |
  1. Test the suspect token. It must be the secret ID, not the accessor:

      CONSUL_HTTP_TOKEN=TOKEN consul acl token read -self

  2. Issue a new one and restart its user or, if it is the agent's own:

      consul acl set-agent-token agent TOKEN
