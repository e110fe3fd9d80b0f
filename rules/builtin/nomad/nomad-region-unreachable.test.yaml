tests:
  - name: repeated
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.rpc: no path found to region: region=eu
      2024-03-01T10:00:10.000Z [WARN]  nomad.rpc: no path found to region: region=eu
      2024-03-01T10:00:20.000Z [WARN]  nomad.rpc: no path found to region: region=eu
    want: [{count: 3}]
  - name: one mistyped command
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.rpc: no path found to region: region=eu
    want: []
