id: tls-plaintext-mismatch
severity: warning
match:
  product: [consul, nomad, vault]
  any:
    - says:
        also_in: stderr
        contains:
          - server gave HTTP response to HTTPS client
          - Non-TLS connection attempted
          - 'TLS connection attempted, server not configured for TLS'
          - sent an HTTP request to an HTTPS server
          - first record does not look like a TLS handshake
          - 'tls: oversized record received'
          - malformed HTTP response
unless:
  - is: outside-connection
  # Probes and scanners cause this at any HTTPS listener.
  - says: {contains: TLS handshake error from, also_in: stderr}
shows: tls-mismatch
summary: '{{ or .Product "The agent" }} on {{ .host }} and a peer disagree on whether to use TLS'
cause: |
  An address says http where the listener has TLS, or https where it has none; or TLS was turned on for
  some agents only. Every such request fails.
fix: |
  See which of the two the port answers:

      curl -sk https://HOST:PORT/v1/; curl -s http://HOST:PORT/v1/

  Correct the scheme in the configuration or in CONSUL_HTTP_ADDR, NOMAD_ADDR or VAULT_ADDR. For RPC,
  give all agents the same tls settings.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/secure/traffic/tls
  - vault: https://developer.hashicorp.com/vault/docs/configuration/listener/tcp
