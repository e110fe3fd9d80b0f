id: nomad-reload-failed
severity: warning
match:
  product: nomad
  says:
    contains:
      - Failed to reload config
      - Failed to reload the config
      - reloading server config failed
      - reloading client config failed
      - reloading config failed
      - error reloading server TLS configuration
summary: Nomad on {{ .host }} could not reload, and keeps its old settings
cause: |
  The agent could not load its changed configuration or certificates. It goes on as it was, so the
  change has not taken effect, and the next restart will probably fail on the same mistake.
fix: |
  Correct what the error beside this line names, and reload before anything restarts the agent:

      nomad config validate /etc/nomad.d
      systemctl reload nomad
links:
  - https://developer.hashicorp.com/nomad/docs/configuration
