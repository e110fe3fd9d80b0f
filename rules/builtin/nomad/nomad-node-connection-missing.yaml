id: nomad-node-connection-missing
severity: info
match:
  product: nomad
  says: {contains: No path to node}
  unless:
    says: {contains: could not detach}
threshold: {count: 3, within: 5m}
shows: cluster-degraded
summary: Nomad on {{ .host }} cannot forward requests to a client
cause: |
  Servers reach a client over the connection that the client opened, and no server holds one for this
  node. The client is down or reconnecting, or a load balancer between them drops idle connections. Logs,
  exec and statistics for its allocations fail.
fix: |
  1. Check the node:

      nomad node status {{ .node_id }}

  2. Restart its agent, and let clients connect to the servers directly.
links:
  - https://developer.hashicorp.com/nomad/docs/deploy/clusters/connect-nodes
verified:
  binary: [nomad 1.3.14, nomad 1.7.7, nomad 1.11.3]
