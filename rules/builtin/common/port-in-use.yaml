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
tests:
  - name: a second copy
    product: nomad
    log: |
      ==> Error starting agent: listen tcp 10.0.0.1:4647: bind: address already in use
    want: [{summary: 'A port that Nomad needs on local is taken: 10.0.0.1:4647'}]
  - name: a task's port
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client: running driver failed: alloc_id=7c1e error="listen tcp 0.0.0.0:8080: bind: address already in use"
    want: []
  - name: a proxy's port
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.envoy.xds: got error response from envoy proxy: error="cannot bind 0.0.0.0:21000: Address already in use"
    want: []
