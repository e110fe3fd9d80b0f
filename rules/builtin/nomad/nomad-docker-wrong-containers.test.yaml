tests:
  - name: Linux mode
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.driver_mgr.docker: Docker is configured with Linux containers; switch to Windows Containers: driver=docker
    want: [{count: 1}]
  - name: Docker is only absent
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] client.driver_mgr: initial driver fingerprint: driver=docker health=undetected
    want: []
