tests:
  - name: it keeps failing
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.volumes_watcher: error releasing volume claims: volume_id=pgdata error="could not detach from node: No path to node"
      2024-03-01T10:00:10.000Z [ERROR] nomad.volumes_watcher: error releasing volume claims: volume_id=pgdata error="could not detach from node: No path to node"
      2024-03-01T10:00:20.000Z [ERROR] nomad.volumes_watcher: error releasing volume claims: volume_id=pgdata error="could not detach from node: No path to node"
    want: [{count: 3}]
  - name: a detach is under way
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.volumes_watcher: error releasing volume claims: volume_id=pgdata error="could not detach from node: rpc error: code = Aborted desc = operation locked"
      2024-03-01T10:00:10.000Z [ERROR] nomad.volumes_watcher: error releasing volume claims: volume_id=pgdata error="could not detach from node: rpc error: code = Aborted desc = operation locked"
      2024-03-01T10:00:20.000Z [ERROR] nomad.volumes_watcher: error releasing volume claims: volume_id=pgdata error="could not detach from node: rpc error: code = Aborted desc = operation locked"
    want: []
