id: tls-certificate-expired
severity: critical
match:
  product: [consul, nomad, vault, salt]
  says: {contains: [certificate has expired, 'tls: expired certificate']}
unless:
  - is: [certificate-not-yet-valid, outside-connection]
  # The certificates of old HTTP checks, watch handlers and identity providers are not the cluster's.
  - says: {contains: ['http request failed ''', Check output, watch handler, /v1/acl/login]}
yields_to: [tls-client-certificate-expired]
extract:
  text: {regex: ' is after (?P<expired_at>[\dTZ:+-]+)'}
explains: [
  raft-no-leader, raft-peer-unreachable, raft-leadership-lost, raft-leader-flapping, raft-votes-rejected,
  raft-follower-slow, raft-write-timeout, raft-tls-failing, tls-certificate-rejected, template-source-unreachable,
  consul-rpc-connection-failed, consul-server-unhealthy, consul-auto-encrypt-failed, consul-agent-unreachable,
  nomad-client-rpc-failed, nomad-client-heartbeat-late, nomad-no-known-servers, nomad-consul-unreachable,
  nomad-consul-sync-failed, nomad-vault-unreachable, nomad-vault-token-derive-failed, vault-agent-auth-failing,
  vault-raft-join-failing, vault-service-registration-failing, consul-no-known-servers, vault-storage-failing,
  vault-renewal-failing, nomad-vault-task-token-renewal-failed, nomad-eval-dequeue-failing]
summary: A TLS certificate that {{ or .Product "the agent" }} on {{ .host }} depends on has expired{{ with .expired_at }} (at {{ . }}){{ end }}
cause: |
  The certificate of one end of this connection, or of its CA, is past its end date, so every new
  connection fails. Open ones keep working, which can hide this until a restart. A renewed file has no
  effect until the process reloads it. Old releases print the same words when a clock is wrong.
fix: |
  Read the dates of what the other end serves, and of this host's certificate and CA. Check the clock
  too.

      openssl s_client -connect HOST:PORT </dev/null | openssl x509 -noout -subject -dates
      openssl x509 -in CERT_FILE -noout -subject -dates

  Issue a new certificate, and have the service that uses it reload:

      systemctl reload SERVICE
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/secure/traffic/tls
  - vault: https://developer.hashicorp.com/vault/docs/configuration/listener/tcp
