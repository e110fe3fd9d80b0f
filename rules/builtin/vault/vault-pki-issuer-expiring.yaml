id: vault-pki-issuer-expiring
severity: warning
match:
  product: vault
  all:
    - text: {contains: beyond the expiration of the CA certificate}
    - {text: {regex: 'expiration of the CA certificate( at (?P<expires>\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)))?'}}
deadline: expires
escalate: {before_deadline: 3d, severity: critical}
summary: A Vault CA used on {{ .host }} is too near its end to issue certificates{{ with .deadline }}, and expires at {{ . }}{{ end }}
cause: |
  Vault will not issue a certificate that outlives its CA, so requests fail one certificate lifetime
  before the CA expires. Once it does, everything that it signed stops being trusted.
fix: |
  A shorter TTL gets certificates flowing again. Then make a new issuer and set it as the default:

      vault pki health-check MOUNT
      vault write MOUNT/config/issuers default=NEW_ISSUER
links:
  - https://developer.hashicorp.com/vault/docs/secrets/pki/rotation-primitives
tests:
  - name: the CA ends first
    log: |
      2024-03-01T10:00:00.000Z [WARN]  (view) vault.write(pki/issue/web): cannot satisfy request, as TTL would result in notAfter of 2024-03-31T10:00:00Z that is beyond the expiration of the CA certificate at 2024-03-20T08:00:00Z
    want: [{severity: warning, deadline: 2024-03-20T08:00:00Z}]
  - name: 'a certificate cut to its role''s limit'
    log: |
      2024-03-01T10:00:00.000Z [WARN]  vault.pki(pki/issue/web): TTL "90h0m0s" is longer than permitted maxTTL "72h0m0s", so maxTTL is being used
    want: []
