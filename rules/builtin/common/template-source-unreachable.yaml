id: template-source-unreachable
severity: warning
match:
  product: [nomad, vault, consul]
  all:
    - text:
        contains: [(retry attempt, exceeded maximum retries, Template failed, template server error, watcher reported error]
        regex: '(?P<dependency>\b(?:vault|kv|health|catalog|connect|nomad)\.[\w.]+\([^)]*\))'
    - text:
        contains:
          - connection refused
          - no such host
          - i/o timeout
          - no route to host
          - connection reset
          - deadline exceeded
          - 'Code: 50'
          - 'Code: 429'
          - Vault is sealed
          - 'x509: '
          - ': EOF'
# Long enough for an agent to restart or a leader to be elected.
threshold: {count: 2, within: 5m, for: 30s}
collect: [dependency]
explains: [
  nomad-task-setup-failed, nomad-task-restarts-exhausted, nomad-task-restart-loop, nomad-deployment-failed,
  template-waiting, nomad-template-killed-task]
summary: A template on {{ .host }} gets no answer for {{ .dependency }}
cause: |
  The Consul, Vault or Nomad server that the template reads from is down, sealed, overloaded or at
  another address. The file keeps its old content. When the retries run out, Nomad kills the task, and
  Vault Agent exits if exit_on_retry_failure is set.
fix: |
  Try the address in the error from this host:

      vault status
      consul info

  Bring that service back or correct its address. To ride out longer outages, raise consul_retry and
  vault_retry in the template block of Nomad's client.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/job-specification/template
  - vault: https://developer.hashicorp.com/vault/docs/agent-and-proxy/agent/template
tests:
  - name: the agent stays down
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: (view) kv.block(shop/db): dial tcp 127.0.0.1:8500: connect: connection refused (retry attempt 5 after "4s")
      2024-03-01T10:00:08.000Z [WARN]  agent: (view) kv.block(shop/db): dial tcp 127.0.0.1:8500: connect: connection refused (retry attempt 5 after "4s")
      2024-03-01T10:00:24.000Z [WARN]  agent: (view) kv.block(shop/db): dial tcp 127.0.0.1:8500: connect: connection refused (retry attempt 5 after "4s")
      2024-03-01T10:00:56.000Z [WARN]  agent: (view) kv.block(shop/db): dial tcp 127.0.0.1:8500: connect: connection refused (retry attempt 5 after "4s")
    want: [{status: firing}]
  - name: the agent restarts
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: (view) kv.block(shop/db): dial tcp 127.0.0.1:8500: connect: connection refused (retry attempt 1 after "1s")
      2024-03-01T10:00:02.000Z [WARN]  agent: (view) kv.block(shop/db): dial tcp 127.0.0.1:8500: connect: connection refused (retry attempt 2 after "1s")
      2024-03-01T10:00:04.000Z [WARN]  agent: (view) kv.block(shop/db): dial tcp 127.0.0.1:8500: connect: connection refused (retry attempt 3 after "1s")
      2024-03-01T10:00:06.000Z [WARN]  agent: (view) kv.block(shop/db): dial tcp 127.0.0.1:8500: connect: connection refused (retry attempt 4 after "1s")
    want: []
