id: tls-client-certificate-missing
severity: warning
match:
  product: [consul, nomad, vault]
  says: {contains: [client didn't provide a certificate, 'tls: certificate required']}
threshold: {count: 5, within: 5m}
shows: tls-mismatch
summary: Connections to or from {{ or .Product "the agent" }} on {{ .host }} fail because the caller has no certificate
cause: |
  The listener requires a certificate from each client (verify_incoming, verify_https_client or
  tls_require_and_verify_client_cert), and this client sent none. A client also sends none if its own is
  from a CA that the listener does not name.
fix: |
  Confirm that it works with one:

      curl --cacert CA_FILE --cert CERT_FILE --key KEY_FILE https://HOST:PORT/v1/

  Give the client a certificate from the listener's CA. For a health check that cannot send one, use a
  TCP check.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/secure/traffic/tls
  - vault: https://developer.hashicorp.com/vault/docs/configuration/listener/tcp
