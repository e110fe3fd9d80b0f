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
threshold: {count: 2, within: 15m}
resolve:
  when: {is: vault-agent-authenticated}
shows: vault-login-refused
summary: Vault keeps rejecting a certificate login, as seen on {{ .host }}
cause: |
  No client certificate reached Vault, or it matches no role's CA and allowed names. A load balancer that
  ends TLS drops the certificate.
fix: |
  Compare the certificate with the role, and pass TLS through to Vault:

      openssl x509 -in CERT -noout -subject -issuer -enddate
      {{ .process.command }} read auth/cert/certs/ROLE
links:
  - https://developer.hashicorp.com/vault/docs/auth/cert
