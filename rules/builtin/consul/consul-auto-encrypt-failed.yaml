id: consul-auto-encrypt-failed
severity: warning
match:
  product: consul
  says:
    contains:
      - AutoEncrypt.Sign RPC failed
      - responded to the auto-encrypt request
      - AutoEncrypt failed
      - AutoEncrypt request failed
      - auto_encrypt.allow_tls must be enabled
      - No servers to request AutoEncrypt
      - no auto-encrypt server addresses
threshold: {count: 2, within: 5m, for: 1m}
shows: no-servers
summary: Consul on {{ .host }} cannot get its TLS certificate from the servers, so it does not start
cause: |
  With auto_encrypt, a client asks a server on port 8300 for a certificate before it joins. That needs
  the servers' datacenter name and CA file, an agent token with write access to the node, and
  auto_encrypt.allow_tls on the servers.{{ with .error }} The error was: {{ . }}{{ end }}
fix: |
  Mend what the inner error names; "No path to datacenter" means that the client's datacenter differs
  from the servers'. Check the port and a server's settings:

      nc -vz SERVER 8300
      curl -s localhost:8500/v1/agent/self | jq '.DebugConfig | {Datacenter, AutoEncryptAllowTLS}'
