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
# The first retries come within a second or two, and often succeed.
threshold: {count: 4, within: 10m}
collect: [dependency]
shows: template-refused
summary: A template on {{ .host }} is not allowed to read {{ .dependency }}
cause: |
  The token that the template uses has expired, is missing, or has no policy for this path. With version
  2 of Vault's KV engine, the policy must name MOUNT/data/PATH. The file is not rendered or goes stale,
  and a Nomad task is killed when the retries run out.
fix: |
  Ask what the token may do at the path in the error's URL:

      vault token capabilities TOKEN PATH

  Add the path to a policy of the role that the task or agent logs in with. For Consul keys and services
  or Nomad variables, grant read in that product's ACLs.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/job-specification/template
  - vault: https://developer.hashicorp.com/vault/docs/agent-and-proxy/agent/template
