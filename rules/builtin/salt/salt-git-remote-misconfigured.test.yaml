tests:
  - name: no user
    log: |
      2024-03-01 10:00:00,000 [CRITICAL] Keypair specified for gitfs remote 'ssh://git.example/a', but remote URL is missing a username
    want: [{count: 1}]
  - name: a remote is fetched
    log: |
      2024-03-01 10:00:00,000 [DEBUG   ] gitfs remote 'ssh://git@git.example/a' is up-to-date
    want: []
