id: port-in-use
severity: critical
match:
  product: [consul, nomad, vault, salt]
  text:
    contains: [address already in use, Only one usage of each socket address]
    regex: '(?i)(?:listen \w+ (?P<address>\S+): bind: )?(?:address already in use|only one usage)'
unless:
  # A task's port is Nomad's business, and an outgoing connection has no fixed port.
  - text:
      contains:
        - alloc_id
        - failed to start container
        - external connectivity
        - userland proxy
        - Driver Failure
        - dial tcp
        - dial udp
  # The words of a check, a watch handler or a proxy.
  - text: {contains: [Check output, ''' output:', handler output, Exit Message, response from envoy proxy]}
resolve:
  when: {text: {contains: [Consul agent running!, Nomad agent started!, Vault server started!]}}
explains: [
  service-crash-loop, service-exited, consul-start-failed, nomad-agent-start-failed, vault-startup-refused,
  salt-startup-refused, vault-agent-startup-refused, salt-unhandled-exception, salt-worker-dying]
summary: 'A port that {{ or .Product "the agent" }} needs on {{ .host }} is taken{{ with .address }}: {{ . }}{{ end }}'
cause: |
  Another process already listens there, so the service cannot start. Most often it is an earlier copy
  of the same service, one started by hand, or a second listener in its own configuration.
fix: |
  See who has the port:

      ss -lntup | grep :PORT

  Stop that process, or move one of the two to another port. If nobody has it, look for the same
  listener twice in the configuration files.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/deploy/production/requirements
