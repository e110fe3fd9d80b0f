id: vault-pod-labels-failing
severity: warning
match:
  product: vault
  says: {contains: [unable to set initial state, unable to update state for, 'unable to update state; will retry']}
summary: Vault on {{ .host }} cannot label its Kubernetes pod
cause: |
  Vault marks its pod as active or sealed with labels, and the Kubernetes API refused or did not answer.
  Services that select on those labels send traffic to no pod, or to the wrong one.
fix: |
  Give Vault's service account get, update and patch on pods, and check VAULT_K8S_POD_NAME and
  VAULT_K8S_NAMESPACE:

      kubectl auth can-i patch pods -n NAMESPACE --as=system:serviceaccount:NAMESPACE:vault
links:
  - https://developer.hashicorp.com/vault/docs/configuration/service-registration/kubernetes
