tests:
  - name: a refused registration
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client: error registering: error="rpc error: node secret ID does not match. Not registering node."
    want: [{count: 1}]
  - name: another refusal
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client: error registering: error="rpc error: No cluster leader"
    want: []
