tests:
  - name: a loop
    log: |
      Error reading secret/app: Get "https://vault.example.com/v1/secret/app": stopped after 10 redirects
    want: [{status: firing}]
  - name: the address is only detected
    log: |
      2024-03-01T10:00:00.000Z [WARN]  no `api_addr` value specified in config or in VAULT_API_ADDR; falling back to detection if possible
    want: []
