tests:
  - name: no Python
    log: |
      [ERROR   ] ERROR: Unable to locate appropriate python command
    want: [{status: firing, count: 1}]
  - name: the shim's source at debug level
    log: |
      [DEBUG   ] echo "ERROR: Unable to locate appropriate python command" >&2
    want: []
