id: vault-plugin-failed
severity: warning
match:
  product: vault
  any:
    - says:
        contains:
          - Unrecognized remote plugin message
          - plugin exited before we could connect
          - timeout while waiting for plugin to start
          - Incompatible API version with plugin
          - failed to start plugin process
          - plugin not found in the catalog
          - plugin directory is not configured
          - cannot execute files outside of configured plugin directory
          - plugin tls init
          - Plugin self-reported version did not match
    - all:
        - says: {contains: fork/exec /}
        - fields: {error.path: {contains: plugin}}
shows: plugin-failing
summary: Vault on {{ .host }} cannot start a plugin
cause: |
  The plugin is not registered or not in plugin_directory, is built for another platform, or exited before
  its handshake. Older plugins also fail if they cannot reach api_addr, or lack the right to lock memory.
  {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Check the registration and the file, and that api_addr is reachable from this host. If Vault uses mlock,
  the plugin needs the capability too.

      {{ .process.command }} plugin list
      file PLUGIN_DIRECTORY/NAME
      setcap cap_ipc_lock=+ep PLUGIN_DIRECTORY/NAME
links:
  - https://developer.hashicorp.com/vault/docs/plugins/plugin-architecture#troubleshooting
