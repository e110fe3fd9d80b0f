id: vault-plugin-deprecated
severity: info
match:
  product: vault
  says: {contains: mounting deprecated builtin}
collect: [path]
summary: Vault on {{ .host }} has a mount{{ with .path }} ({{ . }}){{ end }} whose built-in plugin is deprecated
cause: |
  It works today. A later release drops the plugin, and then does not serve the mount, or refuses to unseal.
fix: |
  Move its users to the replacement before the next upgrade. These show the status of each mount:

      {{ .process.command }} secrets list -detailed
      {{ .process.command }} auth list -detailed
links:
  - https://developer.hashicorp.com/vault/docs/plugins/plugin-management
verified:
  binary: [vault 1.19.0, vault 1.21.4]
