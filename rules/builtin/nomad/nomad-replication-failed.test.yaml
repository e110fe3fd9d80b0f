tests:
  - name: it keeps failing
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad: failed to fetch policies from authoritative region: error="rpc error: Permission denied"
      2024-03-01T10:00:30.000Z [ERROR] nomad: failed to fetch policies from authoritative region: error="rpc error: Permission denied"
      2024-03-01T10:01:00.000Z [ERROR] nomad: failed to fetch policies from authoritative region: error="rpc error: Permission denied"
      2024-03-01T10:01:30.000Z [ERROR] nomad: failed to fetch policies from authoritative region: error="rpc error: Permission denied"
      2024-03-01T10:02:00.000Z [ERROR] nomad: failed to fetch policies from authoritative region: error="rpc error: Permission denied"
    want: [{count: 5}]
  - name: an election in the other region
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad: failed to fetch policies from authoritative region: error="rpc error: Permission denied"
      2024-03-01T10:00:30.000Z [ERROR] nomad: failed to fetch policies from authoritative region: error="rpc error: Permission denied"
      2024-03-01T10:01:00.000Z [ERROR] nomad: failed to fetch policies from authoritative region: error="rpc error: Permission denied"
    want: []
