id: tls-certificate-rejected
severity: warning
match:
  product: [consul, nomad, vault]
  says:
    contains:
      - 'tls: bad certificate'
      - 'remote error: bad certificate'
      - 'tls: unknown certificate'
      - 'tls: revoked certificate'
      - 'tls: unsupported certificate'
extract:
  - text: {regex: '(?:handshake error from |from=)(?P<caller>[\w.-]+):\d'}
# One person with a browser, or a CLI with no CA file, causes a few.
threshold: {count: 5, within: 5m}
shows: certificate-rejected
summary: >-
  {{ if .caller }}The client at {{ .caller }}{{ else if .error.address }}The peer at
  {{ .error.address }}{{ else }}A peer{{ end }} rejects the TLS certificate of {{ or .Product "the agent" }}
  on {{ .host }}
cause: |
  The other end broke off the handshake because it does not accept this host's certificate. It is
  expired, from a CA that the other end does not trust, or lacks the name that was dialled; or none was
  sent where one is required. Only the other end's log says which.
fix: |
  Read the x509 error in the log of the peer that the lines name, and check this host's certificate:

      openssl x509 -in <CERT_FILE> -noout -dates -issuer -ext subjectAltName

  Renew it and reload, or give the peer the right CA file.
links:
  - consul: https://developer.hashicorp.com/consul/docs/secure/encryption/tls/mtls
  - nomad: https://developer.hashicorp.com/nomad/docs/secure/traffic/tls
  - vault: https://developer.hashicorp.com/vault/docs/configuration/listener/tcp
verified:
  recorded: [consul 1.7.3, vault 2.0.1]
  binary: [consul 1.7.3, nomad 1.11.3, vault 1.21.4]
