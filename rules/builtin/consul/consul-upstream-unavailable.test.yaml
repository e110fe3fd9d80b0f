tests:
  - name: the built-in proxy
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [ERROR] proxy.upstream: failed to dial: error="no healthy instances found"
    want:
      - status: pending
        summary: 'A mesh proxy has no healthy instance of its upstream'
