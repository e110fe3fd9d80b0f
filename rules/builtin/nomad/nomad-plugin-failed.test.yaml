tests:
  - name: it dies again
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.driver_mgr: received fingerprint error from driver: driver=podman error="plugin is shut down"
      2024-03-01T10:00:10.000Z [WARN]  client.driver_mgr: received fingerprint error from driver: driver=podman error="plugin is shut down"
    want: [{count: 2}]
  - name: a normal exit
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.driver_mgr.docker.docker_logger: plugin process exited: driver=docker pid=4410
    want: []
  - name: it panics
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.driver_mgr.podman: panic: runtime error: index out of range: driver=podman
      2024-03-01T10:01:00.000Z [ERROR] client.driver_mgr.podman: panic: runtime error: index out of range: driver=podman
    want: [{status: firing}]
