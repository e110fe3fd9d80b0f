tests:
  - name: a deleted entity
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core: permission denied as the entity on the token is invalid
      2024-03-01T10:00:10.000Z [WARN]  core: permission denied as the entity on the token is invalid
      2024-03-01T10:00:20.000Z [WARN]  core: permission denied as the entity on the token is invalid
    want: [{status: firing}]
  - name: one attempt
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core: permission denied as the entity on the token is disabled
    want: []
