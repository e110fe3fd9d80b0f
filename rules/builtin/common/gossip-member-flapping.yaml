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
          - Failed fallback ping
          - Failed fallback TCP ping
# A member that is switched off is suspected for under a minute, and then left alone.
threshold: {count: 3, within: 3m, for: 90s}
collect: [member]
shows: {condition: unreachable, about: {name: member}}
summary: 'Members of the {{ with .Product }}{{ . }} {{ end }}cluster keep missing gossip probes, as seen from {{ .host }}{{ with .member }}: {{ . }}{{ end }}'
cause: |
  A member that does not answer probes in time is marked failed, and comes back when it answers again.
  It is overloaded, the network drops packets, or it advertises an address that not everyone can reach.
  An agent that logs "Refuting a suspect message" is itself the suspect. Consul takes a failed node's
  services out of discovery each time.
fix: |
  See which members fail, and the addresses they advertise:

      {{ if eq .product "nomad" }}nomad server members{{ else }}consul members{{ end }}

  Check the load on that host, and that its gossip port is open both ways for TCP and UDP (8301 and 8302
  for Consul, 4648 for Nomad).
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/deploy/production/requirements
