id: vault-credential-rotation-failing
severity: warning
match:
  product: vault
  says:
    contains:
      - unable to rotate credentials
      - failed to rotate root credential
      - error rotating OIDC keys
      - error automatically rotating barrier key
      - failed to rotate TLS key
  unless: {is: shutdown-noise}
shows: vault-degraded
summary: Vault on {{ .host }} cannot rotate a credential or key{{ with .role }} ({{ . }}){{ end }}
cause: |
  A rotation failed, so the old password or key stays in use past its period. For a static role, Vault
  cannot reach or log in to the database or directory. That also happens when a static role manages the
  very account that Vault connects with. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Mend the mount's connection, or storage if the key is Vault's own. Then rotate the role by hand to
  confirm:

      {{ .process.command }} read database/config/NAME
      {{ .process.command }} write -f database/rotate-role/ROLE
links:
  - https://developer.hashicorp.com/vault/docs/secrets/databases#static-roles
