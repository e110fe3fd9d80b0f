id: bind-address-unusable
severity: critical
match:
  product: [consul, nomad, vault, salt]
  any:
    - says:
        contains: ['bind: cannot assign requested address', 'bind: permission denied', 'bind: The requested address is not valid', address family not supported]
        regex: 'listen \w+ (?P<address>\S+): '
    - says: {contains: Unable to bind socket, regex: '(?i)cannot assign requested address'}
unless:
  says: {contains: [alloc_id, failed to start container, userland proxy, Driver Failure]}
resolve:
  when: {is: agent-started}
shows: setting-refused
summary: '{{ or .Product "The agent" }} on {{ .host }} cannot listen on {{ or .address "its address" }}'
cause: |
  No interface of this host has the configured address: it changed, it is a public address behind NAT,
  or the network was not up yet. With "permission denied", the port is below 1024 or the socket's
  directory belongs to another user.
fix: |
  List the addresses that the host has, and bind to one of them or to 0.0.0.0:

      ip -brief address

  A public address belongs in the advertise setting. Order the unit after network-online.target, and for
  a low port add AmbientCapabilities=CAP_NET_BIND_SERVICE.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/configuration
