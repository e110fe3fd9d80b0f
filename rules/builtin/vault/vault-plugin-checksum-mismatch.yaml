id: vault-plugin-checksum-mismatch
severity: critical
match:
  product: vault
  says: {contains: checksums did not match}
resolve:
  when: {says: {contains: successfully reloaded plugin}}
shows: plugin-refused
summary: >-
  A plugin on {{ .host }}{{ with .path }}, mounted at {{ . }},{{ end }} differs from the one registered in
  Vault, so its mounts are down
cause: |
  Vault runs a plugin only if the file's SHA-256 equals the one in its catalog. The file was replaced
  without registering it again, or differs between nodes.
fix: |
  Make sure that the new file is one you trust, put it on every node, then register and reload it:

      sha256sum <PLUGIN_DIRECTORY>/<NAME>
      {{ .process.command }} plugin register -sha256=<SUM> secret <NAME>
      {{ .process.command }} plugin reload -plugin=<NAME>
links:
  - https://developer.hashicorp.com/vault/docs/plugins/plugin-architecture#plugin-catalog
verified:
  binary: [vault 1.19.0, vault 1.21.4]
