id: tls-certificate-not-yet-valid
severity: warning
match:
  product: [consul, nomad, vault, salt]
  any:
    - says: {contains: or is not yet valid, regex: 'current time \S+ is before'}
    - says: {contains: certificate is not yet valid}
explains: [
  tls-certificate-rejected, raft-peer-unreachable, template-source-unreachable, consul-rpc-connection-failed,
  consul-server-unhealthy, consul-auto-encrypt-failed, consul-agent-unreachable, nomad-client-rpc-failed,
  nomad-client-heartbeat-late, nomad-no-known-servers, nomad-consul-unreachable, nomad-consul-sync-failed,
  nomad-vault-unreachable, nomad-vault-token-derive-failed, vault-agent-auth-failing, vault-raft-join-failing,
  vault-service-registration-failing]
summary: A TLS certificate is not valid yet by the clock of {{ .host }}
cause: |
  The certificate's start date is later than this host's time. Either this clock is behind, or the clock
  of the host that issued it is ahead. Connections of {{ or .Product "the agent" }} fail until the start
  date has passed.
fix: |
  Check the clock here and on the issuer, and turn on time synchronisation:

      timedatectl
      timedatectl set-ntp true
