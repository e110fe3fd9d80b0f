tests:
  - name: refused at each sync
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Service registration blocked by ACLs: service=web-1 accessorID="anonymous token"
      2024-03-01T10:01:00.000Z [WARN]  agent: Service registration blocked by ACLs: service=web-1 accessorID="anonymous token"
    want: [{severity: warning, count: 2}]
  - name: a removal has its own rules
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Service deregistration blocked by ACLs: service=web-1 accessorID=
      2024-03-01T10:00:10.000Z [WARN]  agent: Service deregistration blocked by ACLs: service=web-1 accessorID=
    want: []
