tests:
  - name: no capability
    log: |
      Error initializing core: Failed to lock memory: operation not permitted
    want: [{status: firing}]
  - name: a platform without mlock
    log: |
      WARNING! mlock is not supported on this system! An mlockall(2)-like syscall to prevent memory from being swapped to disk is not supported on this system.
    want: []
