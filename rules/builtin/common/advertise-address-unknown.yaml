id: advertise-address-unknown
severity: critical
match:
  product: [consul, nomad]
  says:
    contains:
      - Multiple private IPv4 addresses found
      - Multiple private IPs found
      - Multiple public IPv6 addresses found
      - No private IPv4 address found
      - No private IP address found
      - No public IPv6 address found
      - Failed to get advertise address
      - Failed to get final advertise address
      - Defaulting advertise to localhost is unsafe
      - address is not advertisable
      - Failed to parse HTTP advertise address
      - Failed to parse RPC advertise address
      - Failed to parse Serf advertise address
      - Failed to resolve RPC advertise address
      - Failed to resolve Serf advertise address
resolve:
  when: {is: agent-started}
shows: setting-refused
summary: '{{ or .Product "The agent" }} on {{ .host }} cannot choose an address to advertise'
cause: |
  The agent must tell the others one address at which to reach it. The host has several private
  addresses (a Docker bridge is enough) or none, or the configured one is 0.0.0.0, loopback or a name
  that does not resolve. It refuses to start rather than guess.
fix: |
  Choose the interface that the other agents can reach:

      ip -brief address

  Set its address as advertise_addr in Consul, or in the advertise block in Nomad. Both also take a
  template, such as {{ `{{ GetInterfaceIP "eth0" }}` }}.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/configuration
