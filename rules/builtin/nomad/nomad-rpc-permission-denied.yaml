id: nomad-rpc-permission-denied
severity: warning
match:
  product: nomad
  all:
    - says:
        contains:
          - error performing RPC to server
          - error heartbeating
          - error registering
          - failed to dequeue evaluation
          - error querying node allocations
          - error updating allocations
          - update node status failed
          - client leave failed
    - says: {contains: Permission denied}
threshold: {count: 4, within: 5m}
collect: [rpc]
resolve:
  when: {is: nomad-node-registered}
shows: credentials-refused
summary: Nomad's servers refuse the credentials of the agent on {{ .host }}
cause: |
  This is the agent's own identity, not a user's ACL token. Its node identity expired while it was away,
  the servers no longer know the node, its certificate names the wrong role or region, or the versions are
  too far apart. A client that is refused is marked down.
fix: |
  1. Check the node, its identity (1.11 and later), and that its certificate names client.REGION.nomad or
  server.REGION.nomad:

      nomad node status -self
      nomad node identity get
      openssl x509 -noout -ext subjectAltName -in CERT

  2. Restart the agent so that it registers again. If this began with an upgrade, read that version's
  upgrade notes.
links:
  - https://developer.hashicorp.com/nomad/docs/architecture/cluster/node-identity
