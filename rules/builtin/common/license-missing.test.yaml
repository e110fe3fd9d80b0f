tests:
  - name: none is set
    log: |
      ==> Error starting agent: server setup failed: failed to initialize enterprise licensing: license is missing
    want: [{status: firing}]
  - name: a valid one
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: license loaded: expiration="2025-03-01 00:00:00 +0000 UTC"
    want: []
  - name: a check's output
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent: Check output: check=billing output="invalid license"
    want: []
