id: vault-pod-labels-failing
severity: warning
match:
  product: vault
  says: {contains: [unable to set initial state, unable to update state for, 'unable to update state; will retry']}
extract:
  - says: {regex: 'statuscode: (?P<status>\d{3})'}
summary: >-
  Vault on {{ .host }} {{ if eq .status "403" }}is not allowed to{{ else }}cannot{{ end }} label its
  Kubernetes pod
cause: |
  {{ if eq .status "403" }}The Kubernetes API does not let Vault's service account read or patch its own
  pod.{{ else if eq .status "404" }}The Kubernetes API knows no pod of the name and namespace that Vault was
  given.{{ end }} Vault marks its pod as active or sealed with labels, so services that select on them send
  traffic to no pod, or to the wrong one.
fix: |
  Give Vault's service account get, update and patch on pods, and check VAULT_K8S_POD_NAME and
  VAULT_K8S_NAMESPACE:

      kubectl auth can-i patch pods -n <NAMESPACE> --as=system:serviceaccount:<NAMESPACE>:vault
links:
  - https://developer.hashicorp.com/vault/docs/configuration/service-registration/kubernetes
verified:
  binary: [vault 1.19.0, vault 1.21.4]
  source: [openbao/internal/serviceregistration/kubernetes/retry_handler.go]
