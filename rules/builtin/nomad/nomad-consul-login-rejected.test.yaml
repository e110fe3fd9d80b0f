tests:
  - name: no binding rule
    log: |
      2024-03-01T10:00:00.000Z [ERROR] alloc_id=5c1e07aaR: prerun failed: alloc_id=5c1e07aa error="pre-run hook \"consul\" failed: failed to derive Consul token for task api: Unexpected response code: 403 (Permission denied)"
    want: [{count: 1}]
  - name: another hook
    log: |
      2024-03-01T10:00:00.000Z [ERROR] alloc_id=5c1e07aaR: prerun failed: alloc_id=5c1e07aa error="pre-run hook \"network\" failed: failed to configure network"
    want: []
