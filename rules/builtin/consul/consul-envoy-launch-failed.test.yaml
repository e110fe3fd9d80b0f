tests:
  - name: no sidecar
    product: consul
    log: |
      ==> No sidecar proxy registered for web
    want:
      - status: firing
        summary: 'consul connect envoy cannot start a proxy: No sidecar proxy registered for web'
