tests:
  - name: a stale reviewer token
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] auth.kubernetes.auth_kubernetes_1a2b: login unauthorized: err="lookup failed: service account unauthorized"
      2024-03-01T10:00:10.000Z [DEBUG] auth.kubernetes.auth_kubernetes_1a2b: login unauthorized: err="lookup failed: service account unauthorized"
    want: [{status: firing}]
  - name: one deleted pod
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] auth.kubernetes.auth_kubernetes_1a2b: login unauthorized: err="lookup failed: service account unauthorized"
    want: []
