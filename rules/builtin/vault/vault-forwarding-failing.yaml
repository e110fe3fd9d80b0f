id: vault-forwarding-failing
severity: warning
match:
  product: vault
  any:
    - says:
        contains:
          - error during forwarded RPC request
          - forward request error
          - error during forwarding RPC request
          - err setting up forwarding rpc client
          - error sending echo request to active node
          - error forwarding request
          - no request forwarding cluster certificate found
    - all:
        - says: {contains: no TLS config found for ALPN}
        - fields: {ALPN: {contains: req_fw_sb-act}}
  unless: {is: shutdown-noise}
threshold: {count: 6, within: 2m}
suppress:
  after: {says: {contains: [pre-seal teardown starting, acquired lock, stepping down from active]}}
  for: 15s
shows: vault-degraded
summary: Vault standbys cannot pass requests to the active node, as seen on {{ .host }}
cause: |
  A standby forwards requests to the cluster address that the active node advertises, on port 8201 by
  default. That address is unreachable, passes through a proxy that ends TLS, or belongs to a node that is
  no longer active. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Check that there is an active node and that each standby reaches its cluster address. Set cluster_addr
  to each node's own address, never a load balancer's.

      {{ .process.command }} read sys/leader
      nc -vz ACTIVE 8201
links:
  - https://developer.hashicorp.com/vault/docs/concepts/ha#request-forwarding
