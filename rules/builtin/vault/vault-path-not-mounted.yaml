id: vault-path-not-mounted
severity: warning
match:
  product: vault
  says:
    contains:
      - no handler for route
      - unsupported path
      - Invalid path for a versioned K
      - preflight capability check returned 403
  unless:
    {module: audit}
threshold: {count: 3, within: 5m}
summary: A client on {{ .host }} keeps asking Vault for a path that nothing serves
cause: |
  No engine is mounted there in this namespace, or the path has the wrong form for it. Version 2 of the KV
  engine needs data/ after the mount. A token that may not see the mount gets a similar refusal.
fix: |
  Compare the path with the mounts and their versions:

      {{ .process.command }} secrets list -detailed
links:
  - https://developer.hashicorp.com/vault/docs/secrets/kv/kv-v2
