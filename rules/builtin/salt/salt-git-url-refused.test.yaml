tests:
  - name: scp style
    log: |
      2024-03-01 10:00:00,000 [WARNING ] Found bad url data 'git@git.example:ops/states.git'
    want: [{cause: '3006.13'}]
  - name: a remote is fetched
    log: |
      2024-03-01 10:00:00,000 [DEBUG   ] gitfs remote 'git@git.example:ops/states.git' is up-to-date
    want: []
