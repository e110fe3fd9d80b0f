id: gossip-join-failed
severity: warning
match:
  product: [consul, nomad]
  any:
    - says:
        contains:
          - 'Join cluster failed, will retry'
          - Join LAN cluster failed
          - 'Join failed: '
          - '(LAN) couldn''t join'
          - Retry join failed
          - max join retry exhausted
          - Error joining address
          - 'memberlist: Failed to resolve'
    - {module: agent.joiner, level: [warn, error]}
    - says: {contains: '* Failed to join'}
# Agents that boot together fail a few times before the servers are up.
threshold: {count: 2, within: 3m, for: 1m}
resolve:
  when: {says: {contains: [Join cluster completed, Join completed. Synced with, retry join completed]}}
shows: cannot-join
summary: '{{ .host }} cannot join its {{ with .Product }}{{ . }} {{ end }}cluster'
cause: |
  None of the join addresses lets this agent in. They are wrong or do not resolve, cloud auto-join finds
  no host, the servers are down, or the gossip port is closed. The error after each address says which.
fix: |
  Try one of the addresses from this host (8301 and 8302 for Consul, 4648 for Nomad):

      nc -vz ADDRESS PORT

  Correct retry_join, or open the port for TCP and UDP. For cloud auto-join, check the tag and the right
  to list instances.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/deploy/clusters/connect-nodes
