id: vault-oidc-login-failing
severity: warning
match:
  product: vault
  says:
    contains:
      - unauthorized redirect_uri
      - error checking oidc discovery URL
      - error checking jwks URL
      - error getting provider for login operation
      - Unable to authorize role
      - Error exchanging oidc code
      - Expired or missing OAuth state
      - Missing auth_url
threshold: {count: 2, within: 15m}
summary: OIDC logins to Vault on {{ .host }} are failing
cause: |
  The redirect address is not exactly one of the role's allowed_redirect_uris, the provider's discovery
  URL is unreachable or untrusted, or the client secret has expired. {{- with .error }} The error:
  {{ . }}{{ end }}
fix: |
  Compare the role's addresses with the provider's, including scheme, port and mount path, and fetch the
  discovery document from a Vault server:

      {{ .process.command }} read auth/oidc/role/ROLE
      curl ISSUER/.well-known/openid-configuration
links:
  - https://developer.hashicorp.com/vault/docs/auth/jwt#oidc-configuration-troubleshooting
