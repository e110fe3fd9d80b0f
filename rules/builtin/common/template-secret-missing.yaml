id: template-secret-missing
severity: warning
match:
  product: [nomad, vault, consul]
  all:
    - is: template-dependency-failed
    - says: {contains: [no secret exists at, 'Code: 404', 'Code: 400', unknown role]}
unless:
  says: {contains: missing client token}
# The first retries come within a second or two, and often succeed.
threshold: {count: 4, within: 10m}
collect: [dependency]
shows: secret-missing
summary: 'A template on {{ .host }} asks for something that is not there: {{ .dependency }}'
cause: |
  Vault has no such secret or role, or refuses the parameters. The path is mistyped, in another
  namespace or not written yet, or it is spelled for the other version of the KV engine. The file is not
  rendered.
fix: |
  Make the same request by hand, in the same namespace:

      vault kv get PATH

  Create the secret or role, or correct the template. With KV version 2 the path is MOUNT/data/PATH and
  values are under .Data.data.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/job-specification/template
  - vault: https://developer.hashicorp.com/vault/docs/agent-and-proxy/agent/template
