tests:
  - name: at a start
    log: |
      Error initializing core: licensing could not be initialized: license validation failed: 1 error occurred: * license is no longer valid
    want: [{status: firing}]
  - name: a valid one
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: license loaded: expiration="2025-03-01 00:00:00 +0000 UTC"
    want: []
  - name: a check's output
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent: Check output: check=billing output="the license has expired"
    want: []
