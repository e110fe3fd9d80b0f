id: config-reload-failed
severity: warning
match:
  product: [consul, nomad, vault]
  text:
    contains:
      - Failed to reload config
      - Failed to reload the config
      - Error(s) were encountered during reload
      - could not reload config
      - Error reloading config
      - 'Reload failed: Failed to'
summary: A reload of {{ or .product "the agent" }} on {{ .host }} failed, and the old settings are still in use
cause: |
  The process could not load its changed configuration or certificates. It goes on as it was, so the
  change has not taken effect, and the next restart will probably fail on the same mistake.
fix: |
  Correct what the error beside this line names, and reload before anything restarts the service:

      systemctl reload {{ or .product "PRODUCT" }}
links:
  - https://developer.hashicorp.com/nomad/docs/configuration
tests:
  - name: a broken file
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: Failed to reload configs: error="failed to parse /etc/consul.d/web.hcl: At 3:1: illegal char"
    want: [{status: firing}]
  - name: a reload that works
    log: |
      ==> Reloading configuration...
    want: []
