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
extract:
  - says: {regex: '(?P<no_user>binddn 0 or not unique)'}
threshold: {count: 5, within: 5m}
shows: vault-login-refused
summary: >-
  Vault on {{ .host }} keeps failing to use its LDAP
  directory{{ if not .error.kind }}{{ with .error.reason }}: {{ . }}{{ end }}{{ end }}
cause: |
  {{ if .no_user }}The search for the user found no entry, or several: userdn, userattr or userfilter does not
  fit the directory.{{ else if eq .error.kind "ldap-wrong-password" }}If everyone fails, the password is that
  of Vault's own bind account.{{ else if eq .error.kind "ldap-no-such-object" }}The mount's userdn or groupdn
  is the likely one.{{ end }} Logins and rotations that use the directory fail meanwhile. {{- with .error }}
  The error: {{ . }}{{ end }}
fix: |
  Repeat Vault's search from this host, and write the configuration again with what works:

      {{ .process.command }} read auth/ldap/config
      ldapsearch -H <URL> -D <BINDDN> -W -b <USERDN> '(cn=<USER>)'
links:
  - https://developer.hashicorp.com/vault/docs/auth/ldap#configuration
verified:
  binary: [vault 1.19.0, vault 1.21.4]
