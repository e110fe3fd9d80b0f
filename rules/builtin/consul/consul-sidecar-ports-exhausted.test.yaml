tests:
  - name: a full range
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/agent/service/register from=10.0.0.9:41000 error="no port provided for sidecar_service and none left in the configured range [21000, 21255]"
    want: [{severity: warning, count: 1}]
  - name: a registered sidecar
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent: Synced service: service=web-sidecar-proxy
    want: []
