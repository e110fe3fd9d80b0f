id: vault-kubernetes-role-mismatch
severity: warning
match:
  product: vault
  any:
    - says: {contains: [service account name not authorized, namespace not authorized, could not load backend configuration]}
    - all:
        - says: {contains: invalid role name}
        - says: {contains: [kubernetes, error authenticating]}
extract:
  - text: {regex: '/v1/(?P<auth_path>auth/[\w./-]+?)/login'}
  - says: {regex: '(?P<unbound>service account name|namespace) not authorized'}
  - says: {regex: 'invalid role name \\?"(?P<role>[^"\\]+)'}
  - says: {regex: '(?P<unconfigured>could not load backend configuration)'}
threshold: {count: 2, within: 15m}
resolve:
  when: {is: vault-agent-authenticated}
shows: vault-login-refused
summary: >-
  {{ if .unbound }}A pod's {{ .unbound }} is not one that its Vault role allows{{ else if .unconfigured }}The
  Kubernetes auth mount that a pod logs in at has no configuration{{ else }}A pod logs in with a Vault
  role{{ with .role }}, {{ . }},{{ end }} that does not exist{{ end }}, as seen on {{ .host }}
cause: |
  {{ if eq .unbound "namespace" }}The role's bound_service_account_namespaces lack the namespace that the pod
  runs in.{{ else if .unbound }}The role's bound_service_account_names lack the pod's account. Often the pod
  runs as the default one.{{ else if .unconfigured }}The mount was enabled, but nobody has written its
  config.{{ else }}That mount has no role of this name. It may be on another mount or in another
  namespace.{{ end }}
fix: |
  Compare the two, and change the pod or the role's bound names:

      kubectl get pod <POD> -o jsonpath='{.spec.serviceAccountName}'
      {{ .process.command }} read {{ or .auth_path "auth/kubernetes" }}/role/{{ .role }}
links:
  - https://developer.hashicorp.com/vault/docs/auth/kubernetes
verified:
  binary: [vault 1.19.0, vault 1.21.4]
