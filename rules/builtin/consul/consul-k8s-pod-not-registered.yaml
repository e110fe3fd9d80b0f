id: consul-k8s-pod-not-registered
severity: warning
match:
  product: consul
  says:
    contains:
      - Unable to find registered services; retrying
      - Unable to find registered gateway; retrying
      - Timed out waiting for service registration
      - Timed out waiting for gateway registration
      - registered for this pod when there must only be one
      - doesn't match Consul service name
extract:
  - text: {regex: '(?P<several>there must only be one)'}
  - text: {regex: '(?P<wrong_account>doesn''t match Consul service name)'}
# A pod waits a few seconds at every start.
threshold: {count: 2, within: 1m, for: 1m}
resolve:
  when: {says: {contains: Connect initialization completed}}
shows: proxy-unconfigured
summary: >-
  The pod on {{ .host }} is stuck in Consul's connect-init: {{ if .several }}several Kubernetes Services
  select it{{ else if .wrong_account }}its service account is not named as its Consul service is{{ else }}its
  service is not registered in Consul{{ end }}
cause: |
  {{ if .several }}Each Service that selects a pod registers it, and a pod may have only
  one.{{ else if .wrong_account }}With ACLs, the pod's token is for the service that is named as its service
  account.{{ else }}The injector registers a pod only once a Kubernetes Service selects it. None does, the
  injector cannot reach the servers, or with ACLs the service account's name is not the service's.{{ end }}
fix: |
  {{ if .several }}Label all but one of them
  consul.hashicorp.com/service-ignore=true.{{ else if .wrong_account }}Give the service account and the
  service the same name.{{ else }}Give the pod a Service.{{ end }} See which Services have the pod's address,
  and what the injector says:

      kubectl -n <NAMESPACE> get endpoints
      kubectl -n <CONSUL_NAMESPACE> logs -l component=connect-injector --tail=100
links:
  - https://developer.hashicorp.com/consul/docs/error-messages/k8s
verified:
  source: consul-k8s a507b1d1e control-plane/subcommand/connect-init/command.go
