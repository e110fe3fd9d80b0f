tests:
  - name: a missing library
    log: |
      [ERROR   ] State 'docker_container.running' was not found in SLS 'app'
      Reason: 'docker_container' __virtual__ returned False: docker is not installed
    want: [{status: firing, count: 1}]
  - name: an optional module is skipped
    log: |
      [DEBUG   ] Could not LazyLoad zfs.list: 'zfs' __virtual__ returned False
    want: []
