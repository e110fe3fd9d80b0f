id: vault-storage-denied
severity: critical
match:
  product: vault
  all:
    - says:
        contains:
          - failed to acquire lock
          - storage migration check error
          - barrier init check failed
          - key rotation periodic upgrade check failed
          - failed to check for initialization
          - Error initializing storage of type
          - Error initializing HA storage
    - says:
        contains:
          - AccessDenied
          - NoCredentialProviders
          - ExpiredToken
          - InvalidAccessKeyId
          - UnrecognizedClientException
          - 'googleapi: Error 403'
          - AuthorizationFailure
          - AuthenticationFailed
          - code = PermissionDenied
          - password authentication failed
          - Access denied for user
          - no pg_hba.conf entry
          - invalid auth token
          - 'etcdserver: permission denied'
          - 'zk: not authenticated'
resolve:
  when: {is: vault-active}
shows: storage-refusing
summary: The storage backend refuses the credentials of Vault on {{ .host }}
cause: |
  The database, bucket or table answered, but does not accept Vault's credentials or grants them too
  little. They were rotated or have expired, or the instance lost its role. {{- with .error }} The error:
  {{ . }}{{ end }}
fix: |
  Correct the credentials in the storage stanza or the node's cloud identity, test them, and restart
  Vault:

      {{ .process.command }} operator diagnose -config=/etc/vault.d/vault.hcl
