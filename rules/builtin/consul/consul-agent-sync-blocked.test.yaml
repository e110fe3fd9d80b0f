tests:
  - name: updates refused for minutes
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
      2024-03-01T10:00:25.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
      2024-03-01T10:00:50.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
      2024-03-01T10:01:15.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
    want: [{severity: warning, count: 4}]
  - name: the moment between bootstrap and handing out tokens
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
      2024-03-01T10:00:10.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
    want: []
  - name: no agent token
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID="anonymous token"
    want:
      - status: pending
        summary: 'Consul may not update its own node in the catalog: it has no agent token'
