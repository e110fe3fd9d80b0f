id: vault-ldap-failing
severity: warning
match:
  product: vault
  says:
    contains:
      - LDAP Result Code
      - ldap operation failed
      - LDAP bind (service) failed
      - LDAP search for binddn
      - LDAP search failed
      - error getting user bind DN
threshold: {count: 5, within: 5m}
shows: vault-login-refused
summary: Vault on {{ .host }} keeps failing to use its LDAP directory
cause: |
  Result code 200 means that the directory is unreachable or TLS failed. Code 49 is a wrong password:
  Vault's own bind account if everyone fails. Code 32 is a base DN that does not exist. {{- with .error }}
  The error: {{ . }}{{ end }}
fix: |
  Repeat Vault's search from this host, and write the configuration again with what works:

      {{ .process.command }} read auth/ldap/config
      ldapsearch -H URL -D BINDDN -W -b USERDN '(cn=USER)'
links:
  - https://developer.hashicorp.com/vault/docs/auth/ldap#configuration
