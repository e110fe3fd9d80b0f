tests:
  - name: it keeps failing
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.service_registration.nomad: failed to delete service registration: error="rpc error: Permission denied"
      2024-03-01T10:00:20.000Z [ERROR] client.service_registration.nomad: failed to delete service registration: error="rpc error: Permission denied"
      2024-03-01T10:00:40.000Z [ERROR] client.service_registration.nomad: failed to delete service registration: error="rpc error: Permission denied"
    want: [{count: 3}]
  - name: once is not enough
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.service_registration.nomad: failed to delete service registration: error="rpc error: Permission denied"
    want: []
