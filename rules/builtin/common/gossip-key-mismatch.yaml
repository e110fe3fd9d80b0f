id: gossip-key-mismatch
severity: warning
match:
  product: [consul, nomad]
  says:
    contains:
      - No installed keys could decrypt the message
      - Encryption is configured but remote state is not encrypted
      - Remote state is encrypted and encryption is not configured
      - Decrypt packet failed
# A port scanner causes a line or two. An agent with the wrong key keeps trying.
threshold: {count: 3, within: 5m}
shows: undecryptable
summary: '{{ .host }} and another {{ with .Product }}{{ . }} {{ end }}agent do not share a gossip key'
cause: |
  The agents have different encrypt keys, or only one of them has a key, so they cannot join each other.
  An agent keeps its first key in its data directory, and from then on ignores the one in its
  configuration. If the sender is no agent, something is probing the gossip port.
fix: |
  List the keys in use:

      {{ if eq .product "nomad" }}nomad operator gossip keyring list{{ else }}consul keyring -list{{ end }}

  On the odd agent, set encrypt to that key, delete the saved keyring (serf/*.keyring for Consul,
  server/serf.keyring for Nomad, in the data directory) and restart it.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/secure/traffic/gossip-encryption
