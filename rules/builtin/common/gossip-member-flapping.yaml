id: gossip-member-flapping
severity: warning
match:
  product: [consul, nomad]
  any:
    - says: {contains: 'EventMemberFailed', regex: 'EventMemberFailed: (?P<member>[\w.-]+)'}
    - says: {contains: 'has failed, no acks received', regex: 'Suspect (?P<member>\S+) has failed'}
    - says:
        contains:
          - suspect timeout reached
          - Refuting a suspect message
          - Refuting a dead message
          - Failed fallback ping
          - Failed fallback TCP ping
extract:
  - text: {regex: '(?P<refuted>Refuting a (?:suspect|dead) message)'}
# A member that is switched off is suspected for under a minute, and then left alone.
threshold: {count: 3, within: 3m, for: 90s}
collect: [member]
shows: {condition: unreachable, about: {name: member}}
summary: >-
  {{ if .member }}{{ .host }} gets no answer to its {{ with .Product }}{{ . }} {{ end }}gossip probes from
  {{ .member }}{{ else if .refuted }}Other {{ with .Product }}{{ . }} {{ end }}members get no answer to their
  gossip probes from {{ .host }}{{ else }}{{ .host }} gets no answer to its {{ with .Product }}{{ . }} {{ end }}gossip
  probes, over UDP or TCP{{ end }}
cause: |
  A member that does not answer probes in time is marked failed, and comes back when it answers again.
  It is overloaded, the network drops packets, or it advertises an address that not everyone can reach.
  An agent that logs "Refuting a suspect message" is itself the suspect. Consul takes a failed node's
  services out of discovery each time.
fix: |
  See which members fail, and the addresses they advertise:

      {{ .process.members }}

  Check the load on that host, and that port {{ .process.gossip_port }} is open both ways for TCP and UDP.
links:
  - consul: https://developer.hashicorp.com/consul/docs/concept/gossip
  - nomad: https://developer.hashicorp.com/nomad/docs/deploy/production/requirements
verified:
  recorded: [consul 1.7.3, nomad 1.11.3]
  binary: [consul 1.7.3, nomad 1.11.3]
