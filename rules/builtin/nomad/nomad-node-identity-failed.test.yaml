tests:
  - name: signing fails
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.client: failed to sign node identity claims, will retry on next heartbeat: error="keyring is locked"
      2024-03-01T10:00:30.000Z [WARN]  nomad.client: failed to sign node identity claims, will retry on next heartbeat: error="keyring is locked"
      2024-03-01T10:01:00.000Z [WARN]  nomad.client: failed to sign node identity claims, will retry on next heartbeat: error="keyring is locked"
      2024-03-01T10:01:30.000Z [WARN]  nomad.client: failed to sign node identity claims, will retry on next heartbeat: error="keyring is locked"
      2024-03-01T10:02:00.000Z [WARN]  nomad.client: failed to sign node identity claims, will retry on next heartbeat: error="keyring is locked"
      2024-03-01T10:02:30.000Z [WARN]  nomad.client: failed to sign node identity claims, will retry on next heartbeat: error="keyring is locked"
    want: [{count: 6}]
  - name: once is not enough
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.client: failed to sign node identity claims, will retry on next heartbeat: error="keyring is locked"
    want: []
