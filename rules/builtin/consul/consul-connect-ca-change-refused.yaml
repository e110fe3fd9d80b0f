id: consul-connect-ca-change-refused
severity: warning
match:
  product: consul
  any:
    - says: {contains: Error setting CA configuration}
    - trouble: true
      is: consul-ca-request
      says: {contains: [method=PUT, '"method":"PUT', Request PUT]}
summary: Consul on {{ .host }} refused a change to its mesh CA
cause: |
  The new provider could not be set up, or the old one could not cross-sign the new root. With Vault as
  the provider, Code: 403 means that the token has expired or its policy lacks the path shown. The old
  CA stays in use.{{ with .error }} The error was: {{ . }}{{ end }}
fix: |
  See what is in force. With Vault, check the token's policy and both PKI paths, then try again:

      consul connect ca get-config
      consul connect ca set-config -config-file FILE
