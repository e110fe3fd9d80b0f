tests:
  - name: a new CA file
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Changes to your configuration were detected that for security reasons cannot be automatically applied by 'auto_reload_config'.
    want:
      - status: firing
        summary: 'Consul has not applied a change to its TLS or gossip verification'
  - name: a change that is applied
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: Reloading configuration...
    want: []
