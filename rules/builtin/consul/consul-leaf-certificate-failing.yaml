id: consul-leaf-certificate-failing
severity: warning
match:
  product: consul
  any:
    - text: {contains: RPC failed to server, regex: 'ConnectCA\.Sign'}
    - text: {contains: handling error in, regex: 'connect-ca-leaf|leaf-certs|cert-manager'}
    - text: {contains: [CSR from a different trust domain, CSR from a different datacenter, failed to watch leaf]}
    - text: {contains: 'Rate limit reached, try again later'}
threshold: {count: 2, within: 3m, for: 1m}
explains: [consul-cache-fetch-failing]
summary: Consul on {{ .host }} cannot get mesh certificates signed
cause: |
  The servers refuse or fail its signing requests. The token may lack write access to the service, the
  servers may be at their csr_max_per_second limit, or the agent may hold another cluster's trust
  domain. Proxies fail when their present certificates expire.{{ with .error }} The error was:
  {{ . }}{{ end }}
fix: |
  Ask for a certificate with the service's token, to see the error:

      curl -H "X-Consul-Token: $CONSUL_HTTP_TOKEN" localhost:8500/v1/agent/connect/ca/leaf/SERVICE

  Grant the access, raise the limit with consul connect ca set-config, or restart an agent that outlived
  a rebuilt cluster.
tests:
  - name: a stale trust domain
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Sign server=10.0.0.1:8300 error="rpc error making call: SPIFFE ID in CSR from a different trust domain: a.consul, we are b.consul"
      2024-03-01T10:01:00.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Sign server=10.0.0.1:8300 error="rpc error making call: SPIFFE ID in CSR from a different trust domain: a.consul, we are b.consul"
      2024-03-01T10:02:00.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Sign server=10.0.0.1:8300 error="rpc error making call: SPIFFE ID in CSR from a different trust domain: a.consul, we are b.consul"
    want: [{severity: warning, count: 3}]
  - name: throttled for a moment in a rotation
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Sign server=10.0.0.1:8300 error="Rate limit reached, try again later"
      2024-03-01T10:00:01.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Sign server=10.0.0.1:8300 error="Rate limit reached, try again later"
      2024-03-01T10:00:02.000Z [ERROR] agent.client: RPC failed to server: method=ConnectCA.Sign server=10.0.0.1:8300 error="Rate limit reached, try again later"
    want: []
