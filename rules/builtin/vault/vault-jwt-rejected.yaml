id: vault-jwt-rejected
severity: warning
match:
  product: vault
  any:
    - says:
        contains:
          - error validating token
          - error validating claims
          - error verifying token signature
          - failed to verify id token signature
          - no known key successfully validated the token signature
          - invalid audience (aud) claim
          - invalid issuer (iss) claim
          - audience claim found in JWT but no audiences bound
          - does not match any associated bound claim values
          - error configuring token validator
    - all:
        - says: {contains: [error authenticating, Error making API request, 'Code: 500. Errors']}
        - says: {contains: 'claim "iss" is invalid'}
threshold: {count: 2, within: 15m}
resolve:
  when: {is: vault-agent-authenticated}
shows: vault-login-refused
summary: Vault keeps rejecting a JWT login, as seen on {{ .host }}
cause: |
  The token's audience, issuer or claims differ from the role's, it has expired, or Vault cannot fetch the
  key that signed it. Since 1.17, a role must bind an audience if the token has one.
fix: |
  Decode the token's claims and compare them with the role. Check that the Vault servers can reach the
  issuer's keys.

      {{ .process.command }} read auth/jwt/role/ROLE
      {{ .process.command }} read auth/jwt/config
links:
  - https://developer.hashicorp.com/vault/docs/auth/jwt#jwt-authentication
