id: consul-settings-refused
severity: critical
match:
  product: consul
  says:
    contains:
      - data_dir cannot be empty
      - Must specify data directory
      - Advertise address cannot be
      - 'requires ''server = true'''
      - '''bootstrap = true'' are mutually exclusive'
      - Bootstrap mode cannot be enabled when server mode
      - Expect mode cannot be enabled when server mode
      - Bootstrap cannot be provided with an expected server count
      - can only be used on a server
      - can only be used on a client
      - node_name cannot be empty
      - listener no longer supports TLS
      - Deprecated data folder found
      - 'VerifyIncoming set, and no'
      - 'VerifyOutgoing set, and no'
      - verify_incoming is enabled but no
      - verify_outgoing is enabled but no
      - 'requires ''connect.enabled = true'''
      - 'requires ''connect.enable_mesh_gateway'
unless:
  # After a failed reload the old settings stay in use.
  - says: {contains: [Reload config failed, Failed to reload, Error reloading]}
shows: setting-refused
summary: Consul on {{ .host }} refuses to start with settings that are missing or conflict
cause: |
  The configuration parses, but a required setting is absent or two do not fit together; the evidence
  names them. Every file in the configuration folder is merged with the flags, so the setting may come
  from elsewhere than expected. After an upgrade, a setting may have changed its meaning.
fix: |
  See which files and flags the agent gets, correct the setting, and test before restarting:

      systemctl cat consul
      consul validate /etc/consul.d
