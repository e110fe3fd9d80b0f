id: license-missing
severity: critical
match:
  product: [consul, nomad, vault]
  text:
    contains:
      - license is missing
      - no autoloaded license provided
      - licensing could not be initialized
      - failed to read license
      - error decoding license
      - invalid license
      - license validation failed
      - error initializing license
unless:
  - text: {contains: [alloc_id, Request error, request failed]}
  # The words of a check, a watch handler or a task, which the agent passes on.
  - text: {contains: [Check output, ''' output:', handler output, Exit Message]}
resolve:
  when: {text: {contains: [Consul agent running!, Nomad agent started!, Vault server started!]}}
explains: [service-crash-loop, service-exited, consul-start-failed, nomad-agent-start-failed, vault-startup-refused]
summary: '{{ or .Product "The agent" }} on {{ .host }} is an Enterprise build with no usable licence'
cause: |
  An Enterprise server does not start without a licence. None is configured, the file is unreadable or
  cut short, or it is for another product. The Enterprise package may also have been installed by
  mistake.
fix: |
  See whether the version ends in +ent:

      {{ or .product "PRODUCT" }} version

  Set license_path (or CONSUL_LICENSE_PATH, NOMAD_LICENSE_PATH, VAULT_LICENSE_PATH) to a file that the
  service can read, or install the community build.
links:
  - nomad: https://developer.hashicorp.com/nomad/docs/enterprise/license/faq
  - vault: https://developer.hashicorp.com/vault/docs/enterprise/license/faq
tests:
  - name: none is set
    log: |
      ==> Error starting agent: server setup failed: failed to initialize enterprise licensing: license is missing
    want: [{status: firing}]
  - name: a valid one
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: license loaded: expiration="2025-03-01 00:00:00 +0000 UTC"
    want: []
  - name: a check's output
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent: Check output: check=billing output="invalid license"
    want: []
