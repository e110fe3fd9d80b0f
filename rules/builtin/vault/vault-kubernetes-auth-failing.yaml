id: vault-kubernetes-auth-failing
severity: warning
match:
  product: vault
  any:
    - says:
        contains:
          - login unauthorized
          - service account unauthorized
          - tokenreviews.authentication.k8s.io is forbidden
    - all:
        - says: {contains: tokenreviews}
        - says: {contains: [dial tcp, 'x509: certificate', context deadline exceeded]}
threshold: {count: 2, within: 5m}
shows: vault-login-refused
summary: Vault on {{ .host }} cannot verify Kubernetes logins
cause: |
  Vault checks each pod's token with the Kubernetes TokenReview API, and that call fails. The reviewer
  token has expired or lacks rights, or the mount has the wrong host or CA. Pods see only "permission
  denied". {{- with .err }} The error: {{ . }}{{ end }}
fix: |
  Write the configuration again with current values. Inside the cluster, leave out the token and CA, so
  that Vault uses its own pod's.

      {{ .process.command }} write auth/kubernetes/config kubernetes_host=https://API:443
      kubectl create clusterrolebinding vault-review --clusterrole=system:auth-delegator --serviceaccount=NAMESPACE:vault
links:
  - https://developer.hashicorp.com/vault/docs/auth/kubernetes#configuring-kubernetes
