tests:
  - name: Vault does not answer
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.connect.ca.vault: Error renewing token for Vault provider: error="Put \"https://10.0.0.6:8200/v1/auth/token/renew-self\": dial tcp 10.0.0.6:8200: i/o timeout" retries=3
    want:
      - status: pending
        summary: 'Consul cannot renew the Vault token of its mesh CA: i/o timeout'
  - name: it goes on
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.connect.ca.vault: Error renewing token for Vault provider: error="Put \"https://10.0.0.6:8200/v1/auth/token/renew-self\": dial tcp 10.0.0.6:8200: i/o timeout" retries=3
      2024-03-01T10:00:40.000Z [ERROR] agent.server.connect.ca.vault: Error renewing token for Vault provider: error="Put \"https://10.0.0.6:8200/v1/auth/token/renew-self\": dial tcp 10.0.0.6:8200: i/o timeout" retries=3
      2024-03-01T10:01:20.000Z [ERROR] agent.server.connect.ca.vault: Error renewing token for Vault provider: error="Put \"https://10.0.0.6:8200/v1/auth/token/renew-self\": dial tcp 10.0.0.6:8200: i/o timeout" retries=3
      2024-03-01T10:02:00.000Z [ERROR] agent.server.connect.ca.vault: Error renewing token for Vault provider: error="Put \"https://10.0.0.6:8200/v1/auth/token/renew-self\": dial tcp 10.0.0.6:8200: i/o timeout" retries=3
    want: [{status: firing, count: 4}]
  - name: one renewal fails
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.connect.ca.vault: Error renewing token for Vault provider: error="Put \"https://10.0.0.6:8200/v1/auth/token/renew-self\": dial tcp 10.0.0.6:8200: i/o timeout" retries=3
      2024-03-01T10:00:02.000Z [INFO]  agent.server.connect.ca.vault: Successfully renewed token for Vault provider
    want: []
