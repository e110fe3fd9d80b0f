tests:
  - name: nothing can be forwarded
    log: |
      [CRITICAL] Unable to call _return_pub_multi on any masters!
      [CRITICAL] Unable to call _return_pub_multi on any masters!
      [CRITICAL] Unable to call _return_pub_multi on any masters!
      [CRITICAL] Unable to call _return_pub_multi on any masters!
      [CRITICAL] Unable to call _return_pub_multi on any masters!
    want: [{status: firing, count: 5}]
  - name: a restart
    log: |
      [CRITICAL] Unable to call _return_pub_multi on any masters!
    want: []
