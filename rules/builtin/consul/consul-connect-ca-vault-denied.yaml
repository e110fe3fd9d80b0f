id: consul-connect-ca-vault-denied
severity: critical
match:
  product: consul
  says:
    contains: [Error making API request, Error renewing token for Vault provider]
    # Other programs quote Vault's errors in the same words.
    regex: '(?i)connect\.?ca|connect ca|provider|intermediate|leaf|issuing cert|auto.?encrypt|establish leadership'
  all:
    - says: {contains: ['Code: 403', permission denied, invalid token, lease is not renewable, token not found]}
unless: {is: consul-ca-request}
resolve: {quiet: 1h}
shows: mesh-ca-denied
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
