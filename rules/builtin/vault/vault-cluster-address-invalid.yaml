id: vault-cluster-address-invalid
severity: critical
match:
  product: vault
  says:
    contains:
      - Cluster address must be set when using raft storage
      - used for both API and cluster addresses
      - 'missing API address, please set in configuration'
      - missing redirect address
      - missing advertisement address
      - Error detecting advertise address
      - Error detecting redirect address
      - Error detecting api address
      - Error parsing cluster address
      - redirect address must include scheme
      - redirect address is not valid url
      - cannot use unspecified IP with raft storage
      - Disable clustering cannot be set to true when Raft
      - HA storage cannot be declared when Raft
resolve:
  when: {is: vault-unsealed}
shows: setting-refused
summary: Vault on {{ .host }} lacks usable addresses or settings for high availability
cause: |
  An HA node must advertise an api_addr for clients and a different cluster_addr for its peers. Each is a
  URL that others can reach, so not 0.0.0.0. Raft storage also rules out ha_storage and
  disable_clustering.
fix: |
  Set api_addr = "https://NODE:8200" and cluster_addr = "https://NODE:8201" at the top level of the
  configuration, then test it:

      {{ .process.command }} operator diagnose -config=/etc/vault.d/vault.hcl
links:
  - https://developer.hashicorp.com/vault/docs/concepts/ha#per-node-cluster-address
