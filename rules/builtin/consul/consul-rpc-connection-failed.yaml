id: consul-rpc-connection-failed
severity: warning
match:
  product: consul
  says:
    contains:
      - failed to get conn
      - 'rpc error making call: EOF'
      - 'rpc error making call: stream closed'
      - deadline reached
      - 'lead thread didn''t get connection'
      - failed to start stream
      - connection write timeout
      - 'making call: session shutdown'
      - 'making call: unexpected EOF'
      - keepalive timeout
  unless:
    says: {contains: ['x509:', 'tls: ', error getting server health, operation was canceled]}
yields_to: [too-many-open-files]
threshold: {count: 3, within: 2m, for: 1m}
collect: [server]
shows: no-servers
summary: Consul on {{ .host }} keeps losing its RPC connections{{ with .server }} to {{ . }}{{ end }}
cause: |
  Connections to the servers' port 8300 are refused, time out or are cut. A server is down or
  overloaded, advertises an address that this host cannot reach, or sits behind a firewall that drops
  idle connections. An immediate EOF can also mean that the server requires TLS, or is at
  rpc_max_conns_per_client.
fix: |
  Test the advertised address from this host, and read that server's log for the same moment:

      consul members | grep server
      nc -vz SERVER 8300

  Open the port, or correct the server's advertise_addr. If this began with an upgrade, read its release
  notes.
