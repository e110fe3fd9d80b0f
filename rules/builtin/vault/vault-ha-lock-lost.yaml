id: vault-ha-lock-lost
severity: warning
match:
  product: vault
  says: {contains: 'leadership lost, stopping active operation'}
suppress:
  after: {says: {contains: [Vault shutdown triggered, OpenBao shutdown triggered]}}
  for: 1m
  until: {is: vault-unsealed}
shows: vault-degraded
summary: Vault on {{ .host }} lost its HA lock and stopped being the active node
cause: |
  The node lost its HA lock: its Consul session or database lock lapsed, or Raft lost its leader. Slow
  storage, a starved host and packet loss all do this. Requests fail until a node has taken over and
  finished its set-up.
fix: |
  See who is active now, then look at storage latency, CPU and the network at that moment. With Consul
  storage, a flapping local agent ends the session.

      {{ .process.command }} status
      {{ .process.command }} operator members
links:
  - https://developer.hashicorp.com/vault/docs/concepts/ha
verified:
  binary: [vault 1.19.0, vault 1.21.4]
