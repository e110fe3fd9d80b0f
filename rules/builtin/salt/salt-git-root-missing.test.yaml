tests:
  - name: a wrong root
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] Root path 'pillar' not present in git_pillar remote 'main https://git.example/a.git', skipping.
    want: [{count: 1}]
  - name: a remote is fetched
    log: |
      2024-03-01 10:00:00,000 [DEBUG   ] git_pillar remote 'main https://git.example/a.git' is up-to-date
    want: []
