id: consul-api-permission-denied
severity: warning
match:
  product: consul
  any:
    - says: {contains: Permission denied, regex: '(?i)(making call|error|desc)[ :="]+permission denied'}
      all:
        - says: {contains: [Request error, 'http: Request']}
    - says: {contains: 403 (Permission denied}
    - says: {contains: '403 (rpc error making call: Permission denied'}
    - says: {contains: 'making call: Permission denied', regex: '^\s*url=/v1/'}
yields_to: [consul-acl-bootstrap-refused]
threshold: {count: 3, within: 5m, for: 2m}
collect: [url]
shows: consul-denies
summary: A caller of Consul's API on {{ .host }} keeps being denied{{ with .from }} ({{ . }}){{ end }}
cause: |
  The caller sends no token, or one whose policies do not cover the request{{ with .url }} for
  {{ . }}{{ end }}. The agent token never applies to HTTP callers: with no token they get the default
  token, or else the anonymous one.
fix: |
  Find the program from its address and URL. Give it a token in CONSUL_HTTP_TOKEN, or add the missing
  permission, which the error names since Consul 1.12, to its token:

      consul acl token read -accessor-id ACCESSOR -expanded
