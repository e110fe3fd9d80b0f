tests:
  - name: scripts with no ACLs
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: [SECURITY] issue: error="using enable-script-checks without ACLs and without allow_write_http_from is DANGEROUS, use enable-local-script-checks instead"
    want:
      - status: firing
        summary: 'Anyone who reaches Consul''s API can run commands there through a script check'
  - name: scripts that are turned off
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT error="Scripts are disabled on this agent from remote calls"
    want: []
