tests:
  - name: a listener
    log: |
      2024-03-01T10:00:00.000Z [INFO]  http: Accept error: accept tcp 10.0.0.1:8200: accept4: too many open files; retrying in 1s
    want: [{status: firing}]
  - name: Salt raises its limit
    log: |
      2024-03-01 10:00:00,000 [salt.master][WARNING ][7] Raising max open files value to 8192
    want: []
  - name: a check's output
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] agent: Check output: check=billing output="accept: too many open files"
    want: []
