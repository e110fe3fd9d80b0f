id: nomad-client-rpc-failed
severity: warning
match:
  product: nomad
  any:
    - says: {contains: [error heartbeating, heartbeating failed, 'client: error registering', registration failure]}
    - all:
        - says:
            contains:
              - error performing RPC to server
              - RPC failed to server
              - error updating allocations
              - error querying node allocations
        - says:
            contains:
              - failed to get conn
              - EOF
              - i/o timeout
              - i/o deadline
              - stream closed
              - session shutdown
              - connection reset
              - broken pipe
              - keepalive timeout
  unless:
    says: {contains: [Permission denied, no servers, secret ID does not match]}
yields_to: [raft-no-leader]
threshold: {count: 5, within: 2m, for: 1m}
collect: [server]
resolve:
  when: {is: nomad-node-registered}
shows: no-servers
summary: The Nomad client on {{ .host }} cannot talk to its servers
cause: |
  Calls to the servers' RPC port keep failing. A timeout or refusal means that the servers are down,
  firewalled, or advertise an address that this client cannot reach, such as Docker's bridge. An immediate
  EOF usually means that only one side uses TLS. The node is marked down once its heartbeat lapses.
fix: |
  1. Compare the addresses that the client knows with those the servers advertise, and try one:

      nomad node config -servers
      nomad server members
      nc -vz SERVER 4647

  2. Open the port, correct advertise.rpc on the servers, or make the tls blocks agree.
links:
  - https://developer.hashicorp.com/nomad/docs/deploy/production/requirements
  - https://developer.hashicorp.com/nomad/docs/deploy/clusters/connect-nodes
