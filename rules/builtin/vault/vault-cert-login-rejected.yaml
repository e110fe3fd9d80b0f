id: vault-cert-login-rejected
severity: warning
match:
  product: vault
  says:
    contains:
      - invalid certificate or no client certificate supplied
      - no chain matching all constraints could be found
      - failed to match all constraints for this login certificate
      - client certificate must be supplied
extract:
  - text: {regex: '/v1/(?P<auth_path>auth/[\w./-]+?)/login'}
  - says: {regex: '(?P<none_sent>client certificate must be supplied)'}
  - says: {regex: '(?P<unmatched>no chain matching|failed to match all constraints)'}
threshold: {count: 2, within: 15m}
resolve:
  when: {is: vault-agent-authenticated}
shows: vault-login-refused
summary: >-
  {{ if .none_sent }}A certificate login reaches Vault with no client certificate{{ else if .unmatched }}The
  certificate of a login matches no role in Vault{{ else }}Vault keeps rejecting a certificate login{{ end }},
  as seen on {{ .host }}
cause: |
  {{ if .none_sent }}The client sent none, or a load balancer that ends TLS dropped
  it.{{ else if .unmatched }}No role trusts its CA and also allows its names.{{ else }}No client certificate
  reached Vault, or no role trusts its CA. A load balancer that ends TLS drops the certificate.{{ end }}
fix: |
  Compare the certificate with the role, and pass TLS through to Vault:

      openssl x509 -in <CERT> -noout -subject -issuer -enddate
      {{ .process.command }} read {{ or .auth_path "auth/cert" }}/certs/<ROLE>
links:
  - https://developer.hashicorp.com/vault/docs/auth/cert
verified:
  binary: [vault 1.19.0, vault 1.21.4]
  source: [openbao/internal/builtin/credential/cert/path_login.go]
