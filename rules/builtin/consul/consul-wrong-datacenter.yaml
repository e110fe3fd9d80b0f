id: consul-wrong-datacenter
severity: warning
match:
  product: consul
  says: {contains: [part of wrong datacenter, 'wrong cluster: wrong datacenter']}
shows: member-conflict
summary: A Consul agent tried to join a datacenter that is not its own, as seen on {{ .host }}
cause: |
  All agents in a LAN pool must have the same datacenter name, and the default is dc1. One has the wrong
  name, or joined another datacenter over the LAN port instead of the WAN one. A reused IP address can
  also bring two clusters into contact.
fix: |
  Compare the names, and correct datacenter or retry_join on the agent that the error names. Servers of
  different datacenters join over the WAN:

      curl -s localhost:8500/v1/agent/self | jq .Config.Datacenter
      consul join -wan REMOTE_SERVER
