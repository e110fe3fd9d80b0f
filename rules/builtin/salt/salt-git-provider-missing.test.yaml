tests:
  - name: no provider
    log: |
      [CRITICAL] No suitable gitfs provider module is installed.
    want: [{status: firing, count: 1}]
  - name: a provider is chosen
    log: |
      [DEBUG   ] pygit2 gitfs_provider enabled
    want: []
