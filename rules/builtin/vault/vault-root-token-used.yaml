id: vault-root-token-used
severity: warning
match:
  product: vault
  module: audit
  message: request
  text: {contains: token_policies}
  fields:
    auth.policies: {contains: '"root"'}
collect: [request.path, request.remote_address, auth.display_name]
summary: A root token is being used on Vault at {{ .host }}{{ with index . "request.remote_address" }} from {{ . }}{{ end }}
cause: |
  A root token passes every policy, and usually never expires. It is meant for first set-up and
  emergencies, so any other use is a leaked token or a program that should have a narrower one.
fix: |
  Find out who is at that address. If the use is not planned, or once it is over, revoke the token. The
  audit log holds only a hash of its accessor, so look up the accessors to find it.

      vault list auth/token/accessors
      vault token lookup -accessor ACCESSOR
      vault token revoke -accessor ACCESSOR
links:
  - https://developer.hashicorp.com/vault/docs/concepts/tokens#root-tokens
tests:
  - name: a request as root
    log: |
      {"time":"2024-03-01T10:00:00.000Z","type":"request","auth":{"policies":["root"],"token_policies":["root"]},"request":{"id":"1","operation":"read","path":"secret/db","remote_address":"10.0.0.7"}}
    want: [{collected: {request.path: [secret/db], request.remote_address: [10.0.0.7]}}]
  - name: a policy with a similar name
    log: |
      {"time":"2024-03-01T10:00:00.000Z","type":"request","auth":{"policies":["pki-root"],"token_policies":["pki-root"]},"request":{"id":"1","operation":"read","path":"secret/db"}}
    want: []
