tests:
  - name: no block
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.plugin_loader: plugin not referenced in the agent configuration file, loading skipped: plugin=nomad-driver-podman
    want: [{count: 1}]
  - name: there is no folder of plugins
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.plugin_loader: skipping external plugins since plugin_dir doesn't exist: plugin_dir=/opt/nomad/plugins
    want: []
