tests:
  - name: the test fails
    log: |
      2024-03-01T10:00:00.000Z [WARN]  core.autoseal: failed to encrypt seal health test value, seal backend may be unreachable: error="i/o timeout"
    want: [{status: firing}]
  - name: the test passes
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] core.autoseal: seal health test passed
    want: []
