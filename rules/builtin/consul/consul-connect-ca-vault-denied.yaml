id: consul-connect-ca-vault-denied
severity: critical
match:
  product: consul
  text:
    contains: [Error making API request, Error renewing token for Vault provider]
    # Other programs quote Vault's errors in the same words.
    regex: '(?i)connect\.?ca|connect ca|provider|intermediate|leaf|issuing cert|auto.?encrypt|establish leadership'
  all:
    - text: {contains: ['Code: 403', permission denied, invalid token, lease is not renewable, token not found]}
unless:
  # After a refused change the old CA stays in use.
  - text: {contains: [/v1/connect/ca/configuration, Error setting CA configuration]}
resolve: {quiet: 1h}
explains:
  - consul-leader-setup-failed
  - consul-connect-ca-failed
  - consul-connect-ca-uninitialized
  - consul-connect-ca-renewal-failing
  - consul-leaf-certificate-failing
summary: Vault refuses Consul's mesh CA on {{ .host }}, so certificates cannot be issued
cause: |
  The Vault token of the CA provider has expired, cannot be renewed, or lacks a path; the evidence shows
  the URL that was refused. New proxies get no certificate, and running ones fail as theirs expire,
  within 72 hours by default.
fix: |
  1. Check the token, and its rights on the refused path:

      vault token lookup TOKEN
      vault token capabilities TOKEN PATH

  2. Mend the policy, or store a periodic token or an auth method. Editing the agent's file does not
  change a CA that is already set up:

      consul connect ca get-config > ca.json
      consul connect ca set-config -config-file ca.json
tests:
  - name: a mount that the token may not read
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.connect: Failed to initialize Connect CA: error="error configuring provider: Error making API request.
      URL: GET https://vault.test:8200/v1/sys/mounts/mesh-inter
      Code: 403. Errors:
      * permission denied"
    want: [{severity: critical, count: 1}]
  - name: a refusal that has nothing to do with the CA
    log: |
      2024-03-01T10:00:00.000Z [WARN]  vault.read(secret/app): Error making API request. Code: 403. Errors: permission denied
    want: []
  - name: Vault is sealed
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.connect: Failed to initialize Connect CA: error="error configuring provider: Error making API request.
      Code: 503. Errors:
      * Vault is sealed"
    want: []
  - name: a refused change
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/connect/ca/configuration from=10.0.0.9:41000 error="error configuring provider: Error making API request. Code: 403. permission denied"
      2024-03-01T10:01:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/connect/ca/configuration from=10.0.0.9:41000 error="error configuring provider: Error making API request. Code: 403. permission denied"
      2024-03-01T10:02:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/connect/ca/configuration from=10.0.0.9:41000 error="error configuring provider: Error making API request. Code: 403. permission denied"
    want: []
