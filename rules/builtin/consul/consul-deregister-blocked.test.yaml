tests:
  - name: a named accessor
    log: |
      2024-03-01T10:00:00.100Z [WARN]  agent: Service deregistration blocked by ACLs: service=web-1 accessorID=6a1253d2-1785-24fd-91c2-f8e78c745511
    want: [{severity: warning, collected: {accessorID: [6a1253d2-1785-24fd-91c2-f8e78c745511]}}]
  - name: an empty accessor, and the format before hclog
    log: |
      2024-03-01T10:00:00.100Z [WARN]  agent: Check deregistration blocked by ACLs: check=web-1-http accessorID=
      2024/03/01 10:00:01 [WARN] agent: Service "web-1" deregistration blocked by ACLs
    want: [{count: 2}]
  - name: the anonymous token has its own rule
    log: |
      2024-03-01T10:00:00.100Z [WARN]  agent: Service deregistration blocked by ACLs: service=web-1 accessorID="anonymous token"
    want: []
