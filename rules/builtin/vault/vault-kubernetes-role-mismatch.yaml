id: vault-kubernetes-role-mismatch
severity: warning
match:
  product: vault
  any:
    - says: {contains: [service account name not authorized, namespace not authorized]}
    - all:
        - says: {contains: invalid role name}
        - says: {contains: [kubernetes, error authenticating]}
threshold: {count: 2, within: 15m}
resolve:
  when: {is: vault-agent-authenticated}
shows: vault-login-refused
summary: A pod's Kubernetes login is refused by its Vault role, as seen on {{ .host }}
cause: |
  The role does not exist on that mount, or does not list this pod's service account or namespace. Often
  the pod runs as the default account, or was deployed to another namespace.
fix: |
  Compare the two, and change the pod or the role's bound names:

      kubectl get pod POD -o jsonpath='{.spec.serviceAccountName}'
      {{ .process.command }} read auth/kubernetes/role/ROLE
links:
  - https://developer.hashicorp.com/vault/docs/auth/kubernetes
