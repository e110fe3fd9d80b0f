tests:
  - name: a token of another datacenter
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.acl: ACL token used lacks permissions in this datacenter: its associated ACL policies, service identities, and/or node identities are scoped to other datacenters: accessor_id=5b1e datacenter=dc2
    want:
      - status: pending
        summary: 'The ACL token 5b1e that is sent to Consul is scoped to other datacenters'
  - name: it goes on
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.acl: ACL token used lacks permissions in this datacenter: its associated ACL policies, service identities, and/or node identities are scoped to other datacenters: accessor_id=5b1e datacenter=dc2
      2024-03-01T10:00:20.000Z [WARN]  agent.acl: ACL token used lacks permissions in this datacenter: its associated ACL policies, service identities, and/or node identities are scoped to other datacenters: accessor_id=5b1e datacenter=dc2
      2024-03-01T10:00:40.000Z [WARN]  agent.acl: ACL token used lacks permissions in this datacenter: its associated ACL policies, service identities, and/or node identities are scoped to other datacenters: accessor_id=5b1e datacenter=dc2
    want: [{status: firing, count: 3}]
  - name: one request
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.acl: ACL token used lacks permissions in this datacenter: its associated ACL policies, service identities, and/or node identities are scoped to other datacenters: accessor_id=5b1e datacenter=dc2
    want: []
