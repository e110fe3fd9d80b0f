id: template-access-denied
severity: warning
match:
  product: [nomad, vault, consul]
  all:
    - is: template-dependency-failed
    - says:
        contains:
          - permission denied
          - ACL not found
          - missing client token
          - 'response code: 403'
          - 'Code: 403'
          - invalid token
extract:
  - text: {regex: 'URL: \w+ https?://[^/\s]+/v1/(?P<api_path>[^\s?\\"]+)'}
  - text: {regex: '(?P<no_token>missing client token)'}
  - text: {regex: '(?P<bad_token>invalid token|ACL not found)'}
  - text: {regex: '\b(?P<from_vault>vault)\.\w+\('}
# The first retries come within a second or two, and often succeed.
threshold: {count: 4, within: 10m}
collect: [dependency]
shows: template-refused
summary: >-
  A template on {{ .host }} is denied {{ .dependency }}: {{ if .no_token }}it sends no
  token{{ else if .bad_token }}its token has expired or was revoked{{ else }}its token is not allowed
  {{ or .api_path "that request" }}{{ end }}
cause: |
  {{ if or .no_token .bad_token }}The request carries no valid token, so policies play no part.{{ else }}No
  policy of the template's token covers this path, or the token has expired.{{ if .from_vault }} With version
  2 of the KV engine, the policy must name MOUNT/data/PATH.{{ end }}{{ end }} The file is not rendered or goes
  stale, and a Nomad task is killed when the retries run out.
fix: |
  Ask what the template's token may do:

      {{ if .from_vault }}vault token capabilities <TOKEN> {{ .api_path }}{{ else }}CONSUL_HTTP_TOKEN=<TOKEN> consul acl token read -self{{ end }}

  If the token is gone, have the task or agent log in again. Otherwise add just this path to a policy of its
  role. Nomad's variables and services need a Nomad policy.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/job-specification/template
  - vault: https://developer.hashicorp.com/vault/docs/agent-and-proxy/agent/template
# These phrases were not found there: missing client token.
verified:
  recorded: [nomad 1.3.14, vault 2.0.1]
  binary: [consul 1.7.3, nomad 1.11.3, vault 1.21.4]
