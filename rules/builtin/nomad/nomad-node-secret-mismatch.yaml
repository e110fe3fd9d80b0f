id: nomad-node-secret-mismatch
severity: warning
match:
  product: nomad
  says: {contains: node secret ID does not match}
shows: credentials-refused
summary: Nomad refuses a client whose node ID is registered with another secret (seen on {{ .host }})
cause: |
  The servers already know this node ID under a different secret. The client lost part of its state, or
  two machines share an ID because they came from one image or derive it from the same host UUID. The
  client cannot register.
fix: |
  1. See which machine holds the ID:

      nomad node status -verbose $(cat DATA_DIR/client/client-id)

  2. If it is this machine's old self, purge it:

      nomad operator api -X POST /v1/node/NODE_ID/purge

  3. If it is another machine, stop this client, delete client-id and secret-id, keep no_host_uuid true,
  and start it.
links:
  - https://developer.hashicorp.com/nomad/docs/configuration/client
