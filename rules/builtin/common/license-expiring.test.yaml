tests:
  - name: the warning
    log: |
      2024-03-01T10:00:00.000Z [WARN]  nomad.licensing: license expiring: time_left=71h59m
    want: [{status: firing}]
  - name: a valid one
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: license loaded: expiration="2025-03-01 00:00:00 +0000 UTC"
    want: []
  - name: a check's output
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent: Check output: check=billing output="the license will expire in 9 days"
    want: []
