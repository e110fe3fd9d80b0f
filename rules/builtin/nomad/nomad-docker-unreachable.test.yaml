tests:
  - name: a node event
    log: |
      2024-03-01T10:00:00Z  Driver: docker  Failed to connect to docker daemon  driver: docker
    want: [{count: 1}]
  - name: a host without Docker
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] client.driver_mgr: initial driver fingerprint: driver=docker health=undetected description="Failed to connect to docker daemon"
    want: []
