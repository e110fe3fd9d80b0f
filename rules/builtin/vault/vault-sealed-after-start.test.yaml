tests:
  - name: nobody unseals it
    log: |
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:10.000Z [INFO]  events: Starting event system
    advance: 6m
    want: [{status: firing}]
  - name: unsealed in time
    log: |
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:10.000Z [INFO]  events: Starting event system
      2024-03-01T10:00:20.000Z [INFO]  core: vault is unsealed
    advance: 6m
    want: []
  - name: a log level that hides the unseal
    log: |
      ==> Vault server configuration:
                     Log Level: warn
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:30.000Z [WARN]  storage.raft: heartbeat timeout reached, starting election: last-leader-addr=
    advance: 6m
    want: []
  - name: an early Vault Agent
    log: |
      ==> Vault server started! Log data will stream in below:

      ==> Vault agent configuration:
      2024-03-01T10:00:00.000Z [INFO]  auth.handler: starting auth handler
    advance: 1h
    want: []
  - name: recovery mode
    log: |
      ==> Vault server configuration:
                 Recovery Mode: true
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:00.000Z [INFO]  proxy environment: http_proxy=""
    advance: 1h
    want: []
  - name: dev mode
    log: |
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:00.000Z [INFO]  core: security barrier not initialized
      2024-03-01T10:00:00.000Z [INFO]  core: vault is unsealed
      WARNING! dev mode is enabled! In this mode, Vault runs entirely in-memory
    advance: 1h
    want: []
  - name: a standby that unseals itself
    log: |
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:00.000Z [INFO]  core: entering standby mode
      2024-03-01T10:00:00.000Z [INFO]  core: unsealed with stored key
    advance: 1h
    want: []
  - name: a first start whose lines precede the banner
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: security barrier not initialized
      2024-03-01T10:00:03+0000 local vault[7]: ==> Vault server started! Log data will stream in below:
    advance: 1h
    want: []
  - name: a quick restart that stays sealed
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: vault is unsealed
      ==> Vault shutdown triggered
      2024-03-01T10:00:03.000Z [INFO]  core: vault is sealed
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:05.000Z [INFO]  events: Starting event system
    advance: 6m
    want: [{status: firing}]
  - name: someone is woken after two minutes
    log: |
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:00.000Z [INFO]  events: Starting event system
    advance: 130s
    want: [{severity: critical, starts_at: '2024-03-01T10:02:00Z'}]
  - name: an attended restart
    log: |
      ==> Vault server started! Log data will stream in below:
      2024-03-01T10:00:00.000Z [INFO]  events: Starting event system
      2024-03-01T10:01:50.000Z [INFO]  core: vault is unsealed
    advance: 1h
    want: []
