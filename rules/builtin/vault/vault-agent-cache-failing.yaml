id: vault-agent-cache-failing
severity: warning
match:
  product: vault
  says:
    contains:
      - Error creating persistent cache
      - error restoring in-memory cache from persisted file
      - failed to persist index
      - failed to cache the proxied response
      - failed to cache the auto-auth token
      - Error creating lease cache
  unless: {is: shutdown-noise}
shows: no-secrets
summary: >-
  The cache of Vault Agent or Proxy on {{ .host }} is not
  working{{ if not .error.kind }}{{ with .error.reason }}: {{ . }}{{ end }}{{ end }}
cause: |
  The persistent cache file cannot be opened, decrypted or written. The agent then exits, or loses track
  of the leases that it was renewing. {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  Check that the directory in the cache's persist block is writable. If the file is damaged, move it aside and
  restart. The agent then logs in and fetches new secrets, and stops renewing the old ones.

      ls -l <PERSIST_PATH>/vault-agent-cache.db
links:
  - https://developer.hashicorp.com/vault/docs/agent-and-proxy/agent/caching/persistent-caches
