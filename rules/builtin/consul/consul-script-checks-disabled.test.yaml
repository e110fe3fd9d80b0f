tests:
  - name: a script in a definition
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: Error starting agent: error="Failed to register service 'db': Scripts are disabled on this agent; to enable, configure 'enable_script_checks' or 'enable_local_script_checks' to true"
    want: [{severity: warning, count: 1}]
  - name: the advice about remote scripts
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: using enable-script-checks without ACLs and without allow_write_http_from is DANGEROUS
    want: []
