id: vault-root-token-generated
severity: warning
match:
  product: vault
  says: {contains: [root generation initialized, root generation finished]}
summary: Someone is generating a new root token on Vault at {{ .host }}
cause: |
  Key holders can make a root token by entering a quorum of unseal or recovery keys. That is an emergency
  procedure, and the token passes every policy.
fix: |
  Ask the key holders whether it is planned. If not, cancel it, and rekey if shares may have leaked:

      {{ .process.command }} operator generate-root -status
      {{ .process.command }} operator generate-root -cancel
links:
  - https://developer.hashicorp.com/vault/docs/concepts/tokens#root-tokens
verified:
  binary: [vault 1.19.0, vault 1.21.4]
