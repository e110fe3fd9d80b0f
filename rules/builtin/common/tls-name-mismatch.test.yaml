tests:
  - name: another region
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.rpc: RPC failed: error="x509: certificate is valid for server.global.nomad, localhost, not server.eu.nomad"
    want: [{collected: {wanted: [server.eu.nomad]}}]
  - name: a registry's certificate
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client: running driver failed: error="Failed to pull `reg/app`: x509: certificate is valid for a.example, not reg"
    want: []
