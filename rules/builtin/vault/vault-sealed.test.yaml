tests:
  - name: sealed while running
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: marked as sealed
      2024-03-01T10:00:10.000Z [INFO]  core: vault is sealed
    advance: 6m
    want: [{status: firing}]
  - name: a requested stop
    log: |
      ==> Vault shutdown triggered
      2024-03-01T10:00:10.000Z [INFO]  core: marked as sealed
      2024-03-01T10:00:20.000Z [INFO]  core: vault is sealed
    advance: 6m
    want: []
  - name: a slow stop
    log: |
      ==> Vault shutdown triggered
      2024-03-01T10:00:00.000Z [INFO]  core: marked as sealed
      2024-03-01T10:04:00.000Z [INFO]  core: vault is sealed
    advance: 1h
    want: []
  - name: sealed and then stopped
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: marked as sealed
      2024-03-01T10:00:00.000Z [INFO]  core: vault is sealed
      2024-03-01T10:00:01+0000 local vault[7]: ==> Vault shutdown triggered
    advance: 1h
    want: []
  - name: a stop in a log_file, with Consul
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: marked as sealed
      2024-03-01T10:00:01.000Z [INFO]  core: vault is sealed
      2024-03-01T10:00:01.000Z [INFO]  service_registration.consul: shutting down consul backend
    advance: 1h
    want: []
