id: vault-auto-unseal-unavailable
severity: critical
match:
  product: vault
  says:
    contains:
      - Error parsing Seal configuration
      - error configuring seal
      - error fetching AWS KMS
      - error fetching Azure Key Vault
      - error checking key existence
      - error initializing Azure Key Vault
      - failed key_id validation
      - Could not create barrier seal
resolve:
  when: {is: vault-unsealed}
shows: unseal-failing
summary: Vault on {{ .host }} cannot use its auto-unseal key and stays down
cause: |
  The KMS, HSM or transit Vault in the seal stanza is unreachable, or refuses this node's credentials.
  Credentials that lapsed weeks ago show only at a restart. Recovery keys cannot unseal in its place.
  {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Do not restart the other nodes until this is mended. Test the seal as the service's user, with its
  environment:

      {{ .process.command }} operator diagnose -config=/etc/vault.d/vault.hcl

  For a cloud KMS, give the node's identity the right to describe the key and to encrypt and decrypt with
  it. For transit, unseal the other Vault and issue a new token there. Then restart this node.

      {{ .process.command }} token create -orphan -period=24h -policy=autounseal
links:
  - https://developer.hashicorp.com/vault/docs/concepts/seal#auto-unseal
