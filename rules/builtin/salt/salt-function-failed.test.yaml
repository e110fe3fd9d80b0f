tests:
  - name: a missing file
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] A command in 'file.copy' had a problem: File path must be absolute.
      2024-03-01 10:00:20,000 [ERROR   ] A command in 'file.copy' had a problem: File path must be absolute.
    want: [{fix: sys.doc file.copy}]
  - name: once is not enough
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] A command in 'file.copy' had a problem: File path must be absolute.
    want: []
