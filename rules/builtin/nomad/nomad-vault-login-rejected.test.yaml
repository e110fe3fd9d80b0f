tests:
  - name: a wrong audience
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner.task_hook.vault: failed to derive Vault token: alloc_id=5c1e07aa task=api error="failed to login with JWT: Code: 400. Errors: * invalid audience (aud) claim"
    want: [{count: 1}]
  - name: no answer from Vault
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.alloc_runner.task_runner.task_hook.vault: failed to derive Vault token: alloc_id=5c1e07aa task=api error="failed to login with JWT: dial tcp 10.0.0.9:8200: i/o timeout"
    want: []
