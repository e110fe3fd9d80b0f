tests:
  - name: a known reason under an unknown operation, for each target
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: could not polish the widget: error="dial tcp 10.0.0.2:8200: connect: connection refused"
      2024-03-01T10:00:01.000Z [ERROR] agent: could not paint the widget: error="dial tcp 10.0.0.2:8200: connect: connection refused"
      2024-03-01T10:00:02.000Z [ERROR] agent: could not polish the widget: error="open /srv/widget: permission denied"
    want:
      - count: 2
        error: {operation: could not polish the widget, target: '10.0.0.2:8200', reason: connection refused}
        cause: 10.0.0.2:8200 (a Vault server) refused the connection
        fix: nc -vz 10.0.0.2 8200
      - {count: 1, error: {kind: file-permission}, fix: namei -l /srv/widget}
  - name: a reason that is unknown or says little, and an error that a rule knows
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: could not polish the widget: error="it is too shiny"
      2024-03-01T10:00:01.000Z [ERROR] agent: could not polish the widget: error=EOF
      2024-03-01T10:00:02.000Z [ERROR] agent.server.raft: failed to heartbeat to: peer=10.0.0.2:8300 error="dial tcp 10.0.0.2:8300: i/o timeout"
    want: []
